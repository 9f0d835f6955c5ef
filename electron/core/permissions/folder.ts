import { mkdir, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { workspaceDir, type Profile } from '#core/config'
import { cannotWrite, expandPath, ifAbsent } from '#core/platform'
import { failure } from '#shared/problems'

/** A path as the model wrote it. `~` is expanded; variables are not, since a name may hold a `$`. */
export function pathIn({ host }: Profile, cwd: string, written: string): string {
  return resolve(cwd, expandPath(written, {}, host.userHome, host.platform))
}

/** The profile's own folder is made when it is first needed. One that the user chose must still be there. */
export async function ensureFolder(profile: Profile, path: string): Promise<void> {
  if (path === workspaceDir(profile)) await mkdir(path, { recursive: true }).catch(cannotWrite(path))
  const stats = await stat(path).catch(ifAbsent())
  if (!stats?.isDirectory()) throw failure('folderMissing', { path })
}
