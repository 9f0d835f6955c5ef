// Finds an erased text again without keeping it: only its length and hashes are stored.
import { sha256 } from '#core/platform'
import { ERASED } from '#shared/erase'
import { isRecord, parseJson, type Json } from '#shared/lib'
import type { Span } from '#shared/search'
import { foldText, isWordEdge, mergeSpans, unfoldSpans } from './fold.ts'

export interface Fingerprint {
  length: number
  /** Part of a rolling hash, used to find the positions where the SHA-256 is worth computing. */
  hint: number
  sha256: string
}

const BASE = 0x01000193
const hintOf = (rolling: number) => Math.imul(rolling, BASE) >>> 16

export function fingerprintOf(text: string): Fingerprint {
  const folded = foldText(text).trim()
  let rolling = 0
  for (let at = 0; at < folded.length; at++) rolling = (Math.imul(rolling, BASE) + folded.charCodeAt(at)) | 0
  return { length: folded.length, hint: hintOf(rolling), sha256: sha256(folded) }
}

function findErased(folded: string, { length, hint, sha256: hash }: Fingerprint): Span[] {
  if (length === 0 || length > folded.length) return []
  let leaving = 1
  for (let step = 0; step < length; step++) leaving = Math.imul(leaving, BASE)

  const spans: Span[] = []
  for (let end = 1, rolling = 0; end <= folded.length; end++) {
    const start = end - length
    rolling = (Math.imul(rolling, BASE) + folded.charCodeAt(end - 1)) | 0
    if (start > 0) rolling = (rolling - Math.imul(leaving, folded.charCodeAt(start - 1))) | 0
    if (start < 0 || hintOf(rolling) !== hint) continue
    // Erasing "vim" must not cut a hole in "neovim".
    const isWhole = isWordEdge(folded, start) && isWordEdge(folded, end)
    if (isWhole && sha256(folded.slice(start, end)) === hash) spans.push([start, end])
  }
  return spans
}

export function redact(text: string, erased: Fingerprint[]): string {
  if (erased.length === 0) return text
  const folded = foldText(text)
  const spans = mergeSpans(erased.flatMap((fingerprint) => findErased(folded, fingerprint)))
  if (spans.length === 0) return text
  return unfoldSpans(text, spans).reduceRight(
    (rest, [start, end]) => rest.slice(0, start) + ERASED + rest.slice(end),
    text,
  )
}

/** Also reaches into JSON that is held as text, where the words stand escaped. */
export function redactNested(text: string, erased: Fingerprint[]): string {
  if (erased.length === 0) return text
  if (!isRecord(parseJson(text))) return redact(text, erased)
  const value: Record<string, Json> = JSON.parse(text)
  return JSON.stringify(redactFields(value, erased))
}

export function redactFields(fields: Record<string, Json>, erased: Fingerprint[]): Record<string, Json> {
  const visit = (_: string, value: unknown) =>
    typeof value === 'string' ? redactNested(value, erased) : value
  return erased.length === 0 ? fields : JSON.parse(JSON.stringify(fields), visit)
}
