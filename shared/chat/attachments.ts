import type { z } from 'zod'
import { decodeText, LIMITS, normalizeNewlines } from '#shared/lib'
import type { attachment } from './calls.ts'

export type NewAttachment = z.infer<typeof attachment>

export interface RefusedFile {
  kind: 'refused'
  name: string
  reason: 'tooLarge' | 'binary' | 'legacy' | 'unreadable'
}

interface OfferedFile {
  name: string
  size: number
  arrayBuffer(): Promise<ArrayBuffer>
}

/** Image types are detected by content, since providers reject an image whose declared type is wrong. */
const IMAGE_STARTS = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF[^]{4}WEBP/],
] as const

/** Logs may contain bell, backspace and escape characters, but no text contains bytes below 7. */
const isBinaryByte = (byte: number) => byte < 7

function base64(bytes: Uint8Array): string {
  const step = 3 * 4096
  const parts: string[] = []
  for (let at = 0; at < bytes.length; at += step)
    parts.push(btoa(String.fromCharCode(...bytes.subarray(at, at + step))))
  return parts.join('')
}

export async function readAttachment(file: OfferedFile): Promise<NewAttachment | RefusedFile> {
  const { name } = file
  const refuse = (reason: RefusedFile['reason']): RefusedFile => ({ kind: 'refused', name, reason })
  if (file.size > LIMITS.attachmentBytes) return refuse('tooLarge')
  // A folder, or a file that has gone, is refused as unreadable.
  const buffer = await file.arrayBuffer().catch(() => undefined)
  if (!buffer) return refuse('unreadable')

  const bytes = new Uint8Array(buffer)
  const start = String.fromCharCode(...bytes.subarray(0, 12))
  const [mediaType] = IMAGE_STARTS.find(([, pattern]) => pattern.test(start)) ?? []
  if (mediaType) return { kind: 'image', name, mediaType, data: base64(bytes) }
  if (/^%PDF-\d/.test(start)) return refuse('binary')

  const decoded = decodeText(bytes)
  if (!decoded) return refuse(bytes.some(isBinaryByte) ? 'binary' : 'legacy')
  if (decoded.text.includes('\0')) return refuse('binary')
  return { kind: 'text', name, text: normalizeNewlines(decoded.text) }
}
