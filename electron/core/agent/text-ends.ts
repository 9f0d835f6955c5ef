import { estimateTokens } from '#shared/lib'

function longestFit(text: string, tokens: number, take: (length: number) => string): string {
  let length = Math.min(text.length, tokens * 4)
  while (estimateTokens(take(length)) > tokens) length = Math.floor(length * 0.8)
  return take(length)
}

/** The longest start of a text that fits. */
export function startOf(text: string, tokens: number): string {
  const start = longestFit(text, tokens, (length) => text.slice(0, length))
  return start.isWellFormed() || start === text ? start : start.slice(0, -1)
}

export function endOf(text: string, tokens: number): string {
  return longestFit(text, tokens, (length) => text.slice(text.length - length)).toWellFormed()
}
