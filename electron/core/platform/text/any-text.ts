// Decodes the user's own files, which unlike the home's may be in a legacy code page or damaged.
import { decodeText } from '#shared/lib'
import { failure } from '#shared/problems'
import { encodeText } from './encoding.ts'

/** By their names on the web. With more candidates, the detector misreads short files. */
export const CODE_PAGES = { 'windows-1252': 'windows-1252', cp949: 'euc-kr', cp932: 'shift_jis' }

export interface AnyText {
  text: string
  /** The legacy code page that it was read in. No file says which it is. */
  guessedEncoding?: string
  encode(text: string, path: string): Uint8Array
}

const linesOf = (text: string) => text.split(/(?<=\n)/)

/** The detector rules UTF-8 out at the first bad byte, however much of the rest is good. */
function isDamagedUtf8(bytes: Buffer): boolean {
  const foreign = bytes.toString().replace(/\p{ASCII}+/gu, '')
  return foreign.replaceAll('\uFFFD', '').length * 2 > foreign.length
}

/** Undefined for what is not text. */
export async function decodeAnyText(given: Uint8Array): Promise<AnyText | undefined> {
  const unicode = decodeText(given)
  if (unicode ? unicode.text.includes('\0') : given.includes(0)) return undefined
  if (unicode) return { text: unicode.text, encode: (text) => encodeText(text, unicode) }

  const bytes = Buffer.from(given)
  const [{ default: iconv }, { detect }] = await Promise.all([import('iconv-lite'), import('jschardet')])
  const guessedEncoding = isDamagedUtf8(bytes)
    ? undefined
    : (detect(bytes, { detectEncodings: Object.keys(CODE_PAGES) }).encoding?.toLowerCase() ?? 'windows-1252')
  const encoding = guessedEncoding ?? 'utf-8'
  const decoded = iconv.decode(bytes, encoding, { stripBOM: false })
  return {
    text: decoded,
    guessedEncoding,
    // Decoding loses bad bytes, so a line that stays is written from the bytes that it had.
    encode(text, path) {
      const [before, raw] = [linesOf(decoded), linesOf(bytes.toString('latin1'))]
      const kept = Map.groupBy(raw, (_, at) => before[at])
      return Buffer.concat(
        linesOf(text).map((line) => {
          const same = kept.get(line)?.shift()
          if (same !== undefined) return Buffer.from(same, 'latin1')
          if (line.includes('\uFFFD')) throw failure('lineHasBadBytes', { path, encoding })
          const encoded = iconv.encode(line, encoding)
          if (iconv.decode(encoded, encoding, { stripBOM: false }) !== line)
            throw failure('textOutsideEncoding', { path, encoding })
          return encoded
        }),
      )
    },
  }
}
