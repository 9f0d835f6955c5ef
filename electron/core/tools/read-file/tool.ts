import { dirname } from 'node:path'
import { z } from 'zod'
import { readableText, imageTypeOf } from '#core/media'
import { truncate } from '#shared/lib'
import { failure } from '#shared/problems'
import { wholeNumber } from '../fields.ts'
import { openFile } from '../open-file.ts'
import { sightOf } from '../seen.ts'
import { defineTool } from '../tool.ts'

const DEFAULT_LINES = 500
const MAX_LINE = 5000
const MAX_CONTENT = 50_000

export const readFileTool = defineTool({
  name: 'read_file',
  toolset: 'file',
  effects: ['read'],
  isReadOnly: true,
  description: `Read a text, PDF, docx or xlsx file as "number|line": limit lines (${DEFAULT_LINES} by default) from line offset. Paths start from the working folder.`,
  input: z.object({ path: z.string().min(1), offset: wholeNumber, limit: wholeNumber }),

  async run({ path: written, offset, limit }, context) {
    const { path, real, bytes } = await openFile(context, written)
    if (imageTypeOf(bytes)) throw failure('fileIsImage', { path })
    const file = await readableText(path, bytes, context.signal)
    if (!file) throw failure('fileNotText', { path })

    const whole = context.mask.hide(file.text)
    const lines = whole.split(/\r\n?|\n/)
    if (lines.at(-1) === '') lines.pop()
    const skipped = (offset || 1) - 1
    const shown: string[] = []
    let room = MAX_CONTENT
    for (const line of lines.slice(skipped, skipped + (limit || DEFAULT_LINES))) {
      const numbered = `${skipped + shown.length + 1}|${truncate(line, MAX_LINE, ' [The line is cut here.]')}`
      if ((room -= numbered.length + 1) < 0) break
      shown.push(numbered)
    }
    const last = skipped + shown.length
    const [text, isCut] = [shown.join('\n'), last < lines.length]
    return {
      content: {
        success: true,
        content: text,
        total_lines: lines.length,
        guessed_encoding: file.guessedEncoding,
        converted_from: file.convertedFrom,
        ...(isCut && { truncated: true, hint: `Cut after line ${last}: go on with offset ${last + 1}.` }),
      },
      details: { printed: { kind: 'file', text }, isCut, seen: sightOf(context, real, whole) },
      folder: dirname(path),
    }
  },
})
