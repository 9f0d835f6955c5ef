// Turns a text into the terms by which it is found.
import { stemmer as english } from '@orama/stemmers/english'
import { stemmer as french } from '@orama/stemmers/french'
import { fold } from '#shared/lib'
import { EVERYDAY, FILLERS, FRENCH_EVERYDAY, FRENCH_FILLERS, IRREGULAR, KOREAN_FILLERS } from './words.ts'

/** Cutting stems joins what the stemmers leave apart, such as "allergy" and "allergic", and one word in two languages. */
const LONGEST_STEM = 6
const MAX_REMEMBERED = 100_000
/** Hiragana is left out, since it is mostly grammar. */
const WORD =
  /\p{sc=Hangul}+|\p{sc=Han}+|[\p{sc=Katakana}ー]+|[^\P{L}\p{sc=Hangul}\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}]+\d*|\d+/gu
const KOREAN_ENDING =
  /(?<=.)(에서는|에서|에게|으로|부터|까지|입니다|합니다|습니다|하세요|했어요|해요|어요|한다|했다|하는|하고|하기|해서|해줘|할|은|는|이|가|을|를|의|에|로|와|과|도|만|요|해)$/

const split = (list: string) => list.trim().split(/\s+/)
const fillers = new Set(split(FILLERS + KOREAN_FILLERS))
const frenchFillers = new Set(split(FRENCH_FILLERS))
const bases = new Map(split(IRREGULAR).map((pair) => [pair.split(':')[0], pair.split(':')[1]]))

/** Korean, Chinese and Japanese join their words, so each two characters in a row are a term. */
function pairsIn(word: string): string[] {
  const chars = Array.from(word)
  return chars.length < 3 ? [word] : chars.slice(1).map((char, at) => chars[at] + char)
}

function stemsOf(word: string, isFrench: boolean): string[] {
  if (/^\p{sc=Hangul}/u.test(word)) {
    const base = word.replace(KOREAN_ENDING, '')
    // What looks like an ending may be part of a short word, as in 회의.
    const terms = base.length === 1 ? [base, word] : pairsIn(base)
    return fillers.has(word) || fillers.has(base)
      ? []
      : [...new Set(terms)].filter((term) => !fillers.has(term))
  }
  if (/^[\p{sc=Han}\p{sc=Katakana}]/u.test(word)) return pairsIn(word)
  const plain = fold(word)
  if (fillers.has(plain) || (isFrench && frenchFillers.has(plain))) return []
  if (/\d/.test(plain)) return [plain]
  const stem = isFrench || plain !== word ? french(word) : english(bases.get(word) ?? word)
  return [fold(stem).replace(/y$/, 'i').slice(0, LONGEST_STEM)]
}

interface Word {
  /** Positive for a French word, negative for an English one. */
  leaning: number
  inEnglish?: string[]
  inFrench?: string[]
}
const remembered = new Map<string, Word>()

function known(word: string): Word {
  let entry = remembered.get(word)
  if (entry) return entry
  if (remembered.size > MAX_REMEMBERED) remembered.clear()
  entry = {
    leaning:
      frenchFillers.has(word) || /[àâçéèêëîïôùû]/.test(word)
        ? 1
        : word.length > 1 && fillers.has(word)
          ? -1
          : 0,
  }
  remembered.set(word, entry)
  return entry
}

function eachWord(text: string, take: (word: string, terms: string[]) => void): void {
  const words = text.normalize('NFKC').toLowerCase().match(WORD) ?? []
  const isFrench = words.reduce((sum, word) => sum + known(word).leaning, 0) > 0
  for (const word of words)
    take(word, (known(word)[isFrench ? 'inFrench' : 'inEnglish'] ??= stemsOf(word, isFrench)))
}

/** In order, with repeats. */
export function termsIn(text: string): string[] {
  const all: string[] = []
  eachWord(text, (_, terms) => {
    for (const term of terms) all.push(term)
  })
  return all
}

/** The words of a text that gave these terms. */
export function wordsFor(text: string, wanted: readonly string[]): string[] {
  const found = new Set<string>()
  eachWord(text, (word, terms) => terms.some((term) => wanted.includes(term)) && found.add(word))
  return [...found]
}

let everyday: Set<string> | undefined

/** A small number, a lone syllable or a word of any conversation. */
export function isEveryday(term: string): boolean {
  everyday ??= new Set([
    ...termsIn(EVERYDAY),
    ...split(FRENCH_EVERYDAY).flatMap((word) => stemsOf(word, true)),
  ])
  return everyday.has(term) || /^(\d{1,3}|.)$/u.test(term)
}

/** What to mark in a near match: of each word, the part that its other forms share. */
export function marksFor(text: string): string[] {
  const marks = new Set<string>()
  eachWord(text, (word, terms) => {
    for (const term of terms) marks.add(fold(word).includes(term) ? term : term.slice(0, -1))
  })
  return [...marks].filter((mark) => mark.length > 1)
}

/** The reverse of `wordsFor`. */
export function termsFor(text: string, words: readonly string[]): string[] {
  const found: string[] = []
  eachWord(text, (word, terms) => words.includes(word) && found.push(...terms))
  return found
}
