import { dirname } from 'node:path'
import { z } from 'zod'
import { parseFields } from '#core/changes'
import {
  assertConfined,
  ensureFolder,
  pathIn,
  permitWrite,
  readablePath,
  writablePath,
} from '#core/permissions'
import { EDIT_LIMIT, isInside, patchText, READ_LIMIT, readTextFile, replaceTextFile } from '#core/platform'
import { lineEndOf, normalizeNewlines, truncate } from '#shared/lib'
import { failure } from '#shared/problems'
import { folderRules } from './folder-rules.ts'
import type { Tool, ToolContext, ToolReply } from './tool.ts'

const DEFAULT_LINES = 500
const MAX_LINE = 5000
const MAX_CONTENT = 50_000
const string = { type: 'string' }
const pathField = z.string().min(1)
const count = z.coerce.number().int().min(0).nullish()

const readInput = z.object({ path: pathField, offset: count, limit: count })

export const readFileTool: Tool = {
  define: () => ({
    description: `Read a text file as "number|line": limit lines (${DEFAULT_LINES} by default) from line offset. Paths start from the working folder.`,
    parameters: {
      type: 'object',
      properties: { path: string, offset: { type: 'integer' }, limit: { type: 'integer' } },
      required: ['path'],
    },
  }),

  async run(input, context) {
    const { profile, workspace } = context
    const { path: written, offset, limit } = parseFields(readInput, input)
    const path = pathIn(profile, workspace.cwd, written)
    await assertConfined(workspace.confine, path)
    const file = await readTextFile(await readablePath(profile, path), READ_LIMIT)
    if (!file) throw failure('pathMissing', { path })

    const lines = file.text.split(/\r\n?|\n/)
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
    return {
      success: true,
      content: shown.join('\n'),
      total_lines: lines.length,
      guessed_encoding: file.guessedEncoding,
      ...(last < lines.length && {
        truncated: true,
        hint: `Cut after line ${last}: go on with offset ${last + 1}.`,
      }),
      ...(await folderRules(context, dirname(path))),
    }
  },
}

const writeInput = z.object({ path: pathField, content: z.string() })

export const writeFileTool: Tool = {
  define: () => ({
    description: 'Create a file and its folders, or replace all of its text. To change a part, use patch.',
    parameters: {
      type: 'object',
      properties: { path: string, content: string },
      required: ['path', 'content'],
    },
  }),

  async run(input, context) {
    const { path, content } = parseFields(writeInput, input)
    return editFile(context, path, (before) =>
      before && /[\r\n]/.test(before)
        ? normalizeNewlines(content).replaceAll('\n', lineEndOf(before))
        : content,
    )
  },
}

const patchInput = z.object({
  path: pathField,
  old_string: z.string(),
  new_string: z.string(),
  replace_all: z.union([z.boolean(), z.stringbool()]).nullish(),
})

export const patchTool: Tool = {
  define: () => ({
    description:
      'Replace old_string in a file. Quote it without line numbers; it must occur once, unless replace_all.',
    parameters: {
      type: 'object',
      properties: { path: string, old_string: string, new_string: string, replace_all: { type: 'boolean' } },
      required: ['path', 'old_string', 'new_string'],
    },
  }),

  async run(input, context) {
    const { path, replace_all, ...texts } = parseFields(patchInput, input)
    return editFile(context, path, (before) => {
      if (before === null) throw failure('pathMissing', { path })
      return patchText(before, { ...texts, replace_all: replace_all === true }, path)
    })
  },
}

async function editFile(
  context: ToolContext,
  written: string,
  rewrite: (before: string | null) => string,
): Promise<ToolReply> {
  const { profile, workspace } = context
  const asked = pathIn(profile, workspace.cwd, written)
  await assertConfined(workspace.confine, asked)
  const path = await writablePath(profile, asked)
  if (isInside(workspace.cwd, asked)) await ensureFolder(profile, workspace.cwd)
  const file = await readTextFile(path)
  const before = file?.text ?? null
  // The edit must equal the file as it will be read back, or it could not be reverted.
  const after = rewrite(before).toWellFormed()
  const edit = { path, before, after: after.replace(/^\uFEFF+/, '') }
  if (edit.after === before) return { success: true, path, message: 'It was already so; nothing changed.' }
  if (after.includes('\0'))
    throw failure('fieldInvalid', { field: 'content', cause: 'It has a NUL character' })
  if ((file?.encode(edit.after).length ?? Buffer.byteLength(after)) > EDIT_LIMIT)
    throw failure('fileTooLargeForTool', { path, mebibytes: EDIT_LIMIT / 2 ** 20 })

  await permitWrite(context, edit)
  // A link may have been put in the way while the user was deciding.
  if ((await readablePath(profile, asked)) !== path) throw failure('fileChanged', { path })
  await replaceTextFile(path, file, file ? edit.after : after)
  const message = file ? 'Changed.' : 'Created.'
  return {
    success: true,
    path,
    message,
    guessed_encoding: file?.guessedEncoding,
    edit,
    ...(await folderRules(context, dirname(asked))),
  }
}
