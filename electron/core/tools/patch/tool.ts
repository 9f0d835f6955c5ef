import { structuredPatch } from 'diff'
import { z } from 'zod'
import { patchText } from '#core/platform'
import { normalizeNewlines, truncate } from '#shared/lib'
import type { FileChange } from '#shared/permissions'
import { failure, problemOf } from '#shared/problems'
import { editFile } from '../edit-file.ts'
import { flag } from '../fields.ts'
import { hasLineNumbers } from '../line-numbers.ts'
import { defineTool } from '../tool.ts'
import { nearestLines } from './nearest.ts'

const MAX_DIFF_CHARS = 3000
const MAX_EDITED_LINES = 2000

function changedLines({ before, after }: FileChange): string | undefined {
  const [old, fresh] = [normalizeNewlines(before ?? ''), normalizeNewlines(after)]
  const hunks = structuredPatch('', '', old, fresh, '', '', {
    context: 0,
    maxEditLength: MAX_EDITED_LINES,
  })?.hunks
  const text = hunks?.flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines]).join('\n')
  return text && truncate(text, MAX_DIFF_CHARS)
}

export const patchTool = defineTool({
  name: 'patch',
  toolset: 'file',
  effects: ['write'],
  description:
    'Replace old_string in a file. Quote it without line numbers; it must occur once, unless replace_all.',
  input: z.object({
    path: z.string().min(1),
    old_string: z.string(),
    new_string: z.string(),
    replace_all: flag,
  }),

  async run({ path, replace_all, ...texts }, context) {
    const result = await editFile(context, path, (before) => {
      if (before === null) throw failure('pathMissing', { path })
      if (hasLineNumbers(texts.new_string, before)) throw failure('lineNumbersLeftIn')
      try {
        return patchText(before, { ...texts, replace_all: replace_all === true }, path)
      } catch (error) {
        const nearest =
          problemOf(error).code === 'patchNoMatch' &&
          nearestLines(before, normalizeNewlines(texts.old_string))
        throw nearest
          ? failure('patchNearMiss', { file: path, from: nearest.line, text: nearest.text })
          : error
      }
    })
    return { ...result, content: { ...result.content, diff: result.edit && changedLines(result.edit) } }
  },
})
