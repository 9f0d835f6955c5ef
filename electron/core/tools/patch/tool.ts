import { z } from 'zod'
import { patchText } from '#core/platform'
import { failure } from '#shared/problems'
import { editFile } from '../edit-file.ts'
import { defineTool } from '../tool.ts'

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
    replace_all: z.union([z.boolean(), z.stringbool()]).nullish(),
  }),

  run: ({ path, replace_all, ...texts }, context) =>
    editFile(context, path, (before) => {
      if (before === null) throw failure('pathMissing', { path })
      return patchText(before, { ...texts, replace_all: replace_all === true }, path)
    }),
})
