import { z } from 'zod'
import { lineEndOf, normalizeNewlines } from '#shared/lib'
import { failure } from '#shared/problems'
import { editFile } from '../edit-file.ts'
import { hasLineNumbers } from '../line-numbers.ts'
import { defineTool } from '../tool.ts'

export const writeFileTool = defineTool({
  name: 'write_file',
  toolset: 'file',
  effects: ['write'],
  description: 'Create a file and its folders, or replace all of its text. To change a part, use patch.',
  input: z.object({ path: z.string().min(1), content: z.string() }),

  run: ({ path, content }, context) =>
    editFile(context, path, (before, isStale) => {
      if (isStale) throw failure('changedSinceRead', { path })
      if (hasLineNumbers(content, before)) throw failure('lineNumbersLeftIn')
      return before && /[\r\n]/.test(before)
        ? normalizeNewlines(content).replaceAll('\n', lineEndOf(before))
        : content
    }),
})
