import { decodeAnyText } from '#core/platform'
import type { NewAttachment } from '#shared/chat'
import { LIMITS, normalizeNewlines } from '#shared/lib'
import { failure } from '#shared/problems'
import { toMarkdown } from './convert.ts'
import { documentKindOf, imageTypeOf, type DocumentKind } from './kinds.ts'

export interface Readable {
  text: string
  guessedEncoding?: string
  convertedFrom?: DocumentKind
}

/** A text file as it is, or a document as Markdown. Undefined for any other file. */
export async function readableText(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Readable | undefined> {
  const kind = documentKindOf(bytes)
  if (!kind) return decodeAnyText(bytes)
  const { markdown } = await toMarkdown({ kind, bytes, name }, signal)
  if (!markdown.trim()) throw failure('documentHasNoText', { name })
  return { text: markdown, convertedFrom: kind }
}

export async function readAttachment(name: string, bytes: Uint8Array): Promise<NewAttachment> {
  if (bytes.length > LIMITS.attachmentBytes) throw failure('attachmentTooLarge', { name })
  const mediaType = imageTypeOf(bytes)
  if (mediaType) return { kind: 'image', name, mediaType, data: Buffer.from(bytes).toString('base64') }
  const read = await readableText(name, bytes)
  if (!read) throw failure('attachmentKind', { name })
  return { kind: 'text', name, text: normalizeNewlines(read.text) }
}
