import { join } from 'node:path'
import { hiddenCredentials, type CallContext } from '#core/permissions'
import { foldersFromGitRoot, exists, isInside, realOrSame, ripgrep, sha256 } from '#core/platform'
import { stampFiles, type Stamp } from './stamps.ts'

/** A file's times come from a coarser clock than ours. */
export const CLOCK_SLACK_MS = 20

interface Listing {
  signal?: AbortSignal
  most?: number
  withIgnored?: boolean
  wanted?(this: void, path: string): boolean
}

/** The home has a history of its own, and credentials are not copied. */
export async function listFiles(
  context: CallContext,
  dir: string,
  { signal = new AbortController().signal, most = Infinity, withIgnored, wanted = () => true }: Listing = {},
): Promise<string[]> {
  const [home, isCredential] = [await realOrSame(context.profile.host.root), await hiddenCredentials(context)]
  const isOwnFolder = dir !== home && isInside(home, dir) && !(await exists(join(dir, 'config.yaml')))
  const args = [
    '--files',
    '--glob=!{.venv,__pycache__,.ssh,.gnupg,.aws}',
    ...(withIgnored ? ['--no-ignore'] : []),
  ]
  const paths: string[] = []
  await ripgrep({ dir, args, signal }, (name) => {
    const path = join(dir, name)
    if (wanted(path) && (isOwnFolder || !isInside(home, path)) && !isCredential(path)) paths.push(path)
    return paths.length < most
  })
  return paths
}

export async function stampsOf({ profile }: CallContext, paths: string[]): Promise<Map<string, Stamp>> {
  const stamps = paths.length > 0 ? await profile.host.offload(stampFiles, paths) : []
  return new Map(paths.flatMap((path, at) => (stamps[at] ? [[path, stamps[at]]] : [])))
}

/** What work in a folder is about: its repository or itself, but the working folder for all that is part of that. */
export async function projectOf(context: CallContext, folder: string): Promise<string> {
  const [own, dir] = [await realOrSame(context.workspace.cwd), await realOrSame(folder)]
  const [root = dir] = await foldersFromGitRoot(dir)
  const isNestedRepository = isInside(own, root) && (await exists(join(root, '.git')))
  return isInside(own, dir) && !isNestedRepository ? own : root
}

/** Differs once a file that git would not ignore has been written, made or removed. */
export async function folderState(context: CallContext, dir: string): Promise<string> {
  const paths = (await exists(dir)) ? await listFiles(context, dir) : []
  const stamps = await stampsOf(context, paths.toSorted())
  return sha256([dir, ...[...stamps].map(([path, { stamp }]) => `${stamp} ${path}`)].join('\n'))
}
