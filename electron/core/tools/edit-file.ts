// What the tools that change a file share.
import { dirname } from 'node:path'
import {
  assertConfined,
  ensureFolder,
  pathIn,
  permitWrite,
  readablePath,
  writablePath,
} from '#core/permissions'
import { EDIT_LIMIT, isInside, readTextFile, realOrSame, replaceUserFile } from '#core/platform'
import { contextPaths, isContextFile } from '#core/prompt'
import { failure } from '#shared/problems'
import { noteContextFile } from './context-files.ts'
import { admitWrite } from './keep-rules/admit.ts'
import { writeUnderRules } from './keep-rules/follow.ts'
import { hasChangedUnseen } from './seen.ts'
import type { ToolContext, ToolResult } from './tool.ts'

export async function editFile(
  context: ToolContext,
  written: string,
  /** `isStale`: the file has changed since the agent read it. */
  rewrite: (before: string | null, isStale: boolean) => string,
): Promise<ToolResult> {
  const { profile, workspace, mask } = context
  const asked = pathIn(profile, workspace.cwd, written)
  await assertConfined(workspace.confine, asked)
  const path = await writablePath(profile, asked)
  await admitWrite(context, [asked, path])
  if (isInside(workspace.cwd, asked)) await ensureFolder(profile, workspace.cwd)
  const file = await readTextFile(path)
  const before = file && mask.hide(file.text)
  const isStale = before !== null && hasChangedUnseen(context, path, before)
  // The edit must equal the file as it will be read back, or it could not be reverted.
  const after = rewrite(before, isStale).toWellFormed()
  const edit = { path, before, after: after.replace(/^\uFEFF+/, '') }
  if (edit.after === before)
    return { content: { success: true, path, message: 'It was already so; nothing changed.' } }
  if (after.includes('\0'))
    throw failure('fieldInvalid', { field: 'content', cause: 'It has a NUL character' })

  const text = mask.restore(file ? edit.after : after, file?.text ?? '')
  const bytes = file?.encode(text, path) ?? Buffer.from(text)
  if (bytes.length > EDIT_LIMIT)
    throw failure('fileTooLargeForTool', { path, mebibytes: EDIT_LIMIT / 2 ** 20 })
  const isContext =
    isContextFile(asked) ||
    (await Promise.all((await contextPaths(workspace.cwd)).map(realOrSame))).includes(path) ||
    isContextFile(path)
  await permitWrite(context, edit, isContext)
  // A link may have been put in the way while the user was deciding.
  if ((await readablePath(profile, asked)) !== path) throw failure('fileChanged', { path })
  await writeUnderRules(context, path, () => replaceUserFile(path, file?.bytes ?? null, bytes))
  if (isContext) await noteContextFile(context, asked)
  const message = file ? 'Changed.' : 'Created.'
  const note = isStale
    ? 'Someone else has changed this file since you read it. Their changes are kept.'
    : undefined
  const content = { success: true, path, message, note, guessed_encoding: file?.guessedEncoding }
  return { content, edit, folder: dirname(asked) }
}
