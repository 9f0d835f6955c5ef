// Recognises a fact in other words, by the terms that carry its meaning.
import { termsIn } from '#shared/ranking'

/** Memory speaks of "the user" where the user says "I". */
export const keyWords = (text: string) => [...new Set(termsIn(text))].filter((term) => term !== 'user')

/** Those of `words` that `text` has in no form. */
export function wordsMissing(words: string[], text: string): string[] {
  const own = new Set(keyWords(text))
  return words.filter((word) => !own.has(word))
}

/** The share of `words` that `text` has in some form, from 0 to 1. */
export const shareFound = (words: string[], text: string) =>
  words.length === 0 ? 0 : 1 - wordsMissing(words, text).length / words.length
