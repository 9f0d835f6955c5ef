import { diffArrays } from 'diff'
import { lineEndOf, normalizeNewlines } from '#shared/lib'
import { decodeOrFail, encodeText } from './encoding.ts'

const MAX_EDITED_LINES = 2000
const linesOf = (text: string) => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []

/** A file's bytes with new text. Each line that is kept or replaced keeps its own end, mixed as they may be. */
export function withText(bytes: Uint8Array, path: string, edited: string): Uint8Array {
  const old = decodeOrFail(bytes, path)
  // Decoding drops every leading BOM, and encoding puts only one back.
  const extraMarks = bytes.subarray(0, bytes.length - encodeText(old.text, old).length)
  return Buffer.concat([extraMarks, encodeText(withLineEnds(old.text, normalizeNewlines(edited)), old)])
}

function withLineEnds(before: string, text: string): string {
  const usual = lineEndOf(before)
  const uniform = text.replaceAll('\n', usual)
  if (normalizeNewlines(before).replaceAll('\n', usual) === before) return uniform

  const old = linesOf(before)
  const parts = diffArrays(old.map(normalizeNewlines), linesOf(text), { maxEditLength: MAX_EDITED_LINES })
  let [result, at, replaced] = ['', 0, 0]
  for (const { added, removed, value } of parts ?? []) {
    if (added) {
      for (const [index, line] of value.entries()) {
        const model = old[Math.max(0, Math.min(at - replaced + index, at - 1))] ?? ''
        result += line.replace('\n', /\r\n?|\n/.exec(model)?.[0] ?? usual)
      }
    } else if (!removed) result += old.slice(at, at + value.length).join('')
    replaced = removed ? value.length : 0
    if (!added) at += value.length
  }
  // The diff may have given up, or a CR may have met an empty line's LF and become one line end with it.
  return normalizeNewlines(result) === text ? result : uniform
}
