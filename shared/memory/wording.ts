// Recognises a fact in other words, by the stems of the words that carry its meaning.
import { fold } from '#shared/lib'

const FILLERS = new Set(
  `a an the i me my we our user s is are am was be has have had it its this that to of in on at for with and about
   je j mon ma mes le la les l un une de d du des au aux est suis ai et en pour avec`.split(/\s+/),
)

export function keyWords(text: string): string[] {
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? []
  return [...new Set(words)].filter((word) => !FILLERS.has(word))
}

/** Whether two words differ only in their ending, as "allergy" and "allergic" do. Numbers must be equal. */
function shareStem(a: string, b: string): boolean {
  if (a === b || /\d/.test(a + b)) return a === b
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  if (longer === `${shorter}s`) return true
  // Two Korean syllables or Chinese characters say as much as four letters.
  const least = /[\u2e80-\ud7ff]/.test(shorter) ? 2 : 4
  const stem = shorter.slice(0, Math.max(least, shorter.length - 2))
  return stem.length >= least && longer.startsWith(stem)
}

/** Those of `words` that `text` has in no form. */
export function wordsMissing(words: string[], text: string): string[] {
  const own = keyWords(text)
  return words.filter((word) => !own.some((other) => shareStem(word, other)))
}

/** The share of `words` that `text` has in some form, from 0 to 1. */
export const shareFound = (words: string[], text: string) =>
  words.length === 0 ? 0 : 1 - wordsMissing(words, text).length / words.length
