import iconv from 'iconv-lite'
import { decodeText, normalizeNewlines } from '#shared/lib'
import { DELIMITER } from '#shared/memory'
import type { Conversion } from '#shared/memory-editor'

/** Each code page, with the letters that ordinary text in it is made of. */
const CODE_PAGES: [encoding: string, typical: RegExp][] = [
  ['cp949', /\p{Script=Hangul}/gu],
  ['shift_jis', /[\u3040-\u30ff]|(?<=[\u3040-\u30ff]\p{Script=Han}{0,3})\p{Script=Han}/gu],
  ['windows-1252', /(?<=[a-z])[À-ÿœ]|[À-ÿœ](?=[a-z])|(?<![^ -~\n])[à‘’“”–—€«»…](?![^ -~\n])/giu],
  ['gbk', /(?<![a-z])\p{Script=Han}(?![a-z])/giu],
  ['big5', /(?<![a-z])\p{Script=Han}(?![a-z])/giu],
  ['windows-1251', /(?<![a-z])[а-яё](?![a-z])/giu],
]

/** The lossless decodings of a file, most likely first. Only the user can tell which is right. */
export function findConversions(bytes: Uint8Array): Conversion[] {
  const unicode = decodeText(bytes)
  if (unicode) {
    const { encoding, text } = unicode
    return encoding === 'utf-8' ? [] : [{ encoding, text: normalizeNewlines(text) }]
  }
  return CODE_PAGES.map(([encoding, typical]) => {
    const text = normalizeNewlines(iconv.decode(Buffer.from(bytes), encoding))
    const special = text.match(/[^\p{ASCII}§]/gu)?.length ?? 0
    const likeness = special > 0 ? (text.match(typical)?.length ?? 0) / special : 1
    return { encoding, text, score: likeness + (text.includes(DELIMITER) ? 1 : 0) }
  })
    .filter(({ text }) => !text.includes('\uFFFD'))
    .toSorted((a, b) => b.score - a.score)
    .map(({ encoding, text }) => ({ encoding, text }))
}
