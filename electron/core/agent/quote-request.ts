// Quotes the current request in a summary, so that a long turn does not lose its exact words.
import type { UserMessage } from '#shared/chat'
import { estimateTokens, groupDigits } from '#shared/lib'
import { endOf, startOf } from './text-ends.ts'

const WHOLE = "The user's latest request, word for word:"
const CUT =
  "The user's latest request. It is too long to repeat whole, so tell the user if you need what is left out:"

function fitted(text: string, tokens: number): string {
  if (estimateTokens(text) <= tokens) return text
  const half = Math.floor(Math.max(0, tokens) / 2)
  const [start, end] = [startOf(text, half), endOf(text, half)]
  return `${start}\n[${groupDigits(text.length - start.length - end.length)} characters are left out here.]\n${end}`
}

/** Within about `budget` tokens. What the user typed comes first, and the files share the rest. */
export function quoteRequest({ text, attachments = [] }: UserMessage, budget: number): string {
  const typed = fitted(text, budget)
  let isWhole = typed === text
  let room = budget - estimateTokens(typed)
  // Smallest first, so that the budget a small file leaves goes to the larger ones.
  const files = attachments
    .filter((file) => file.kind === 'text')
    .toSorted((a, b) => a.text.length - b.text.length)
  const quoted = files.map((file, index) => {
    const kept = fitted(file.text, room / (files.length - index))
    room -= estimateTokens(kept)
    isWhole &&= kept === file.text
    return `<attachment name=${JSON.stringify(file.name)}>\n${kept}\n</attachment>`
  })
  const images = attachments
    .filter(({ kind }) => kind === 'image')
    .map(({ name }) => `[The attached image ${JSON.stringify(name)} is no longer shown.]`)
  return [isWhole ? WHOLE : CUT, ...quoted, ...images, typed].join('\n')
}
