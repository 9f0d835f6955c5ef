import { dirname, join, relative, sep } from 'node:path'
import { exists } from './read.ts'
import { isInside } from './state.ts'

export const slashed = (path: string) => path.split(sep).join('/')

/** A path outside `dir` stays as it is. */
export const relativeIfInside = (dir: string, path: string) =>
  isInside(dir, path) ? slashed(relative(dir, path)) : path

/** The folders from the repository's root down to `dir`. Outside a repository, `dir` alone. */
export async function foldersFromGitRoot(dir: string): Promise<string[]> {
  const folders: string[] = []
  for (let folder = dir; folder !== folders[0]; folder = dirname(folder)) {
    folders.unshift(folder)
    if (await exists(join(folder, '.git'))) return folders
  }
  return [dir]
}
