import { fold } from '#shared/lib'

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** Runs of three characters. Unlike words, these also suit Korean and Chinese. */
export function trigramsOf(text: string): Set<string> {
  const plain = ` ${wordsOf(text).join(' ')} `
  return new Set(Array.from({ length: Math.max(0, plain.length - 2) }, (_, at) => plain.slice(at, at + 3)))
}

/** From 0 to 1. A short text that a longer one contains counts as nearly the same. */
export function likeness(a: Set<string>, b: Set<string>): number {
  const shared = a.intersection(b).size
  const smaller = Math.min(a.size, b.size)
  const dice = (2 * shared) / (a.size + b.size || 1)
  return smaller >= 8 && shared / smaller >= 0.9 ? Math.max(dice, 0.9) : dice
}

/** Runs of three words. */
export function phrasesOf(text: string): string[] {
  const words = wordsOf(text)
  return words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`)
}
