// Notices a turn in which something should have been saved. It goes by wording, in English, French and Korean.
import type { Message } from './types.ts'

const ASKED = [
  /(?:^|[.!?:,;]\s+|\b(?:please|and|also|(?:can|could) you)\s+)(?:remember|memori[sz]e)\b(?!\s+(?:to|when|what|how|why|who|where|if|whether)\b)(?![^.!\n]*\?)/im,
  /\b(?:can|could) you (?:please )?remember that\b|\b(?:save|add|put|store) (?:this|that|it) (?:to|in) (?:your )?(?:memory|notes)\b/i,
  /(?<!\p{L})(?:retiens|retenez|mémorisez?|souviens-toi qu|souvenez-vous qu|rappelle-toi qu)/iu,
  /기억해 ?(?:줘|주세요|둬|두세요|줄래)/,
]
const CLAIMED = [
  /\bI(?:['’]ll| will) remember\b|\b(?:saved|stored|added|noted)(?: (?:it|that|this))? (?:to|in) (?:my |your )?(?:memory|notes|profile|MEMORY\.md|USER\.md)|\bmemory (?:is |has been )?updated\b/i,
  /je m['’]en souviendrai|(?:enregistré|noté)e? (?:en|dans (?:ma|la)) mémoire/i,
  /기억(?:하겠|할게|해 ?두었|해 ?두겠)|메모리에 저장(?:했|되었|됐)/,
]
/** This says the same only if no tool ran that could have saved a file. */
const CLAIMED_BARELY = /^\W*(?:saved[.!]|I(?:['’]ve| have)? saved (?:it|that|this)\b)/im
const DENIED = /\b(?:not|nothing|never|already|earlier)\b|n['’]t\b/i
/** Further on, a long message is more likely quoting than asking. */
const READ_CHARS = 2000

/** The user's words, if they asked to have something remembered, or the answer says that it was. */
export function meantToSave(turn: readonly Message[]): string | undefined {
  const said = turn
    .flatMap((message) => (message.role === 'user' ? message.text.slice(0, READ_CHARS) : []))
    .join('\n')
  const last = turn.findLast(({ role }) => role !== 'note')
  if (last?.role !== 'assistant' || last.stop !== 'done') return undefined
  const claims = turn.some(({ role }) => role === 'tool') ? CLAIMED : [...CLAIMED, CLAIMED_BARELY]
  const sentences = last.text.slice(0, READ_CHARS).split(/(?<=[.!?])\s+/)
  const isClaimed = sentences.some((one) => !DENIED.test(one) && claims.some((claim) => claim.test(one)))
  return isClaimed || ASKED.some((asked) => asked.test(said)) ? said : undefined
}

export const hasWrite = (receipts: readonly { status: string }[]) =>
  receipts.some(({ status }) => status !== 'refused')

/** The fact alone, where the message starts by asking. */
export const factIn = (said: string) =>
  said.replace(/^(?:please,? )?(?:remember|retiens|retenez)(?: that| que|:)?\s+/i, '')
