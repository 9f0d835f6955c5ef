// What a file is, by its content: a name or a declared type is often wrong, and providers refuse a mislabelled image.
import type { NewAttachment } from '#shared/chat'

export type DocumentKind = 'pdf' | 'docx' | 'xlsx' | 'html'
type ImageType = Extract<NewAttachment, { kind: 'image' }>['mediaType']

const IMAGE_STARTS: [ImageType, RegExp][] = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF[^]{4}WEBP/],
]

const startOf = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 12))

export const imageTypeOf = (bytes: Uint8Array) =>
  IMAGE_STARTS.find(([, start]) => start.test(startOf(bytes)))?.[0]

/** A zip archive has its files' names in the clear. */
export function documentKindOf(bytes: Uint8Array): DocumentKind | undefined {
  if (/^%PDF-\d/.test(startOf(bytes))) return 'pdf'
  if (!startOf(bytes).startsWith('PK\x03\x04')) return undefined
  const archive = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  return archive.includes('word/document') ? 'docx' : archive.includes('xl/workbook') ? 'xlsx' : undefined
}
