// What the tools that change a file share.
import { dirname } from 'node:path'
import { keyMaskOf } from '#core/config'
import {
  assertConfined,
  ensureFolder,
  pathIn,
  permitWrite,
  readablePath,
  writablePath,
} from '#core/permissions'
import { EDIT_LIMIT, isInside, readTextFile, realOrSame, replaceTextFile } from '#core/platform'
import { contextPaths, isContextFile } from '#core/prompt'
import { failure } from '#shared/problems'
import { noteContextFile } from './context-files.ts'
import type { ToolContext, ToolResult } from './tool.ts'

export async function editFile(
  context: ToolContext,
  written: string,
  rewrite: (before: string | null) => string,
): Promise<ToolResult> {
  const { profile, workspace } = context
  const asked = pathIn(profile, workspace.cwd, written)
  await assertConfined(workspace.confine, asked)
  const path = await writablePath(profile, asked)
  if (isInside(workspace.cwd, asked)) await ensureFolder(profile, workspace.cwd)
  const file = await readTextFile(path)
  const mask = await keyMaskOf(profile)
  const before = file && mask.hide(file.text)
  // The edit must equal the file as it will be read back, or it could not be reverted.
  const after = rewrite(before).toWellFormed()
  const edit = { path, before, after: after.replace(/^\uFEFF+/, '') }
  if (edit.after === before)
    return { content: { success: true, path, message: 'It was already so; nothing changed.' } }
  if (after.includes('\0'))
    throw failure('fieldInvalid', { field: 'content', cause: 'It has a NUL character' })
  if ((file?.encode(edit.after).length ?? Buffer.byteLength(after)) > EDIT_LIMIT)
    throw failure('fileTooLargeForTool', { path, mebibytes: EDIT_LIMIT / 2 ** 20 })

  const text = mask.restore(file ? edit.after : after, file?.text ?? '')
  const isContext =
    isContextFile(asked) ||
    (await Promise.all((await contextPaths(workspace.cwd)).map(realOrSame))).includes(path) ||
    isContextFile(path)
  await permitWrite(context, edit, isContext)
  // A link may have been put in the way while the user was deciding.
  if ((await readablePath(profile, asked)) !== path) throw failure('fileChanged', { path })
  await replaceTextFile(path, file, text)
  if (isContext) await noteContextFile(context, asked)
  const message = file ? 'Changed.' : 'Created.'
  const content = { success: true, path, message, guessed_encoding: file?.guessedEncoding }
  return { content, edit, folder: dirname(asked) }
}
