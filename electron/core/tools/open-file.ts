import { outputDir } from '#core/config'
import { assertConfined, hiddenCredentials, pathIn, readablePath } from '#core/permissions'
import { isInside, READ_LIMIT, readUserFile, realOrSame } from '#core/platform'
import { failure } from '#shared/problems'
import type { ToolContext } from './tool.ts'

/** Reads a file that the model has named, if the agent may. `real` is where its path leads. */
export async function openFile(context: ToolContext, written: string) {
  const { profile, workspace } = context
  const path = pathIn(profile, workspace.cwd, written)
  const real = await readablePath(profile, path)
  // A check may read back its own long results, which lie outside its folder.
  if (!isInside(await realOrSame(outputDir(profile)), real)) await assertConfined(workspace.confine, path)
  if ((await hiddenCredentials(context))(real)) throw failure('fileIsCredential', { path })
  const bytes = await readUserFile(real, READ_LIMIT)
  if (!bytes) throw failure('pathMissing', { path })
  return { path, real, bytes }
}
