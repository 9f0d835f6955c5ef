// Decides when a conversation is due for a background review.
import type { Subsystem } from '#shared/changes'
import type { Message, ReviewReason, StoredMessage } from '#shared/chat'

/** Phrases that mark a correction, in the app's three languages. A miss only delays the background review. */
const CORRECTION = new RegExp(
  [
    /^(no|nope|wrong|actually|non|faux)\s*[,.!:;]/,
    /^(that|this|it)(['’]s| is| was) (wrong|incorrect|not (right|correct|what|how))/,
    /\b(i (already )?(told|asked) you|you should(n['’]t)? have|next time,? (use|do|please))\b/,
    /c['’]est faux|ce n['’]est pas (ça|ce que|comme)|je t['’]ai (déjà )?dit|la prochaine fois/,
    /^아니(요|야|오|지)?[\s,.]|틀렸|그게 아니|말했잖|다음부터는/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
)

const isUser = ({ role }: Message) => role === 'user'
const stepsIn = (messages: readonly Message[]) =>
  messages.filter((message) => message.role === 'assistant' && message.calls.length > 0).length

/** The messages since the agent last saved something with that tool. */
function since(messages: readonly Message[], tool: string): readonly Message[] {
  return messages.slice(messages.findLastIndex((m) => m.role === 'tool' && m.name === tool && !m.isError) + 1)
}

function overcameFailure(messages: readonly Message[]): boolean {
  const failed = new Set<string>()
  return messages.some((message) => {
    if (message.role !== 'tool') return false
    if (message.isError) failed.add(message.name)
    return !message.isError && failed.has(message.name)
  })
}

/** `reviewedUpTo` is the id of the last message that a background review has seen, or zero. */
export function backgroundReviewDue(
  history: readonly StoredMessage[],
  reviewedUpTo: number,
  intervals: Record<Subsystem, number>,
): ReviewReason | undefined {
  const last = history.at(-1)
  // Only a turn that ended normally is worth learning from.
  if (last?.role !== 'assistant' || last.stop !== 'done') return undefined
  const unseen = history.filter(({ id }) => id > reviewedUpTo)
  const [forMemory, forSkills] = [since(unseen, 'memory'), since(unseen, 'skill_manage')]

  if (intervals.skills > 0 && stepsIn(forSkills) >= intervals.skills) return 'steps'
  if (intervals.memory > 0 && forMemory.filter(isUser).length >= intervals.memory) return 'turns'
  if (intervals.skills > 0 && stepsIn(forSkills) >= intervals.skills / 2 && overcameFailure(forSkills))
    return 'recovery'

  // A correction skips the interval, but repeated corrections get at most one review per half interval.
  const said = history.findLast(isUser)
  const interval = intervals.memory || intervals.skills
  const hasWaitedEnough = reviewedUpTo === 0 || unseen.filter(isUser).length >= interval / 2
  const isUnsaved = said?.role === 'user' && forMemory.includes(said) && forSkills.includes(said)
  const corrects =
    isUnsaved && said !== history.find(isUser) && CORRECTION.test(said.text.trim().slice(0, 500))
  return interval > 0 && hasWaitedEnough && corrects ? 'correction' : undefined
}
