import { decodeText, lineAt, type DecodedText, type TextFormat } from '#shared/lib'
import { failure } from '#shared/problems'

export { decodeText, type DecodedText, type TextFormat }

export const PLAIN_UTF8: TextFormat = { encoding: 'utf-8', bom: false }

export function decodeOrFail(bytes: Uint8Array, path: string): DecodedText {
  const decoded = decodeText(bytes)
  if (decoded) return decoded
  const lossy = new TextDecoder().decode(bytes)
  throw failure('legacyEncoding', { path, line: lineAt(lossy, lossy.indexOf('\uFFFD')) })
}

export function encodeText(text: string, { encoding, bom }: TextFormat = PLAIN_UTF8): Uint8Array {
  const whole = bom ? `\uFEFF${text}` : text
  if (encoding === 'utf-8') return Buffer.from(whole, 'utf8')
  const bytes = Buffer.from(whole, 'utf16le')
  return encoding === 'utf-16be' ? bytes.swap16() : bytes
}
