import { readdir } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { compareText } from '#shared/lib'
import { logged } from '#shared/problems'
import { ifAbsent } from './errors.ts'
import { exists, readText } from './read.ts'
import { isInside } from './state.ts'

const SKIPPED = new Set(['.git', 'node_modules'])

type Rules = { dir: string; patterns: Ignore }[]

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

async function rulesIn(dir: string): Promise<Rules> {
  const file = await readText(join(dir, '.gitignore')).catch(logged('reading .gitignore', null))
  return file ? [{ dir, patterns: ignore({ allowRelativePaths: true }).add(file.text) }] : []
}

/** The nearest .gitignore with a matching rule decides. */
function isIgnored(rules: Rules, path: string, isFolder: boolean): boolean {
  const verdicts = rules
    .filter(({ dir }) => dir !== path && isInside(dir, path))
    .map(({ dir, patterns }) => patterns.test(slashed(relative(dir, path)) + (isFolder ? '/' : '')))
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
}

/** The files under a folder that Git would not ignore, in order. Links are not followed. */
export async function* walkFiles(root: string, signal: AbortSignal): AsyncGenerator<string> {
  async function* walk(dir: string, inherited: Rules): AsyncGenerator<string> {
    const entries = await readdir(dir, { withFileTypes: true }).catch(ifAbsent([]))
    const rules = entries.some(({ name }) => name === '.gitignore')
      ? [...inherited, ...(await rulesIn(dir))]
      : inherited
    for (const entry of entries.toSorted((a, b) => compareText(a.name, b.name))) {
      signal.throwIfAborted()
      const path = join(dir, entry.name)
      if (SKIPPED.has(entry.name) || isIgnored(rules, path, entry.isDirectory())) continue
      if (entry.isDirectory()) yield* walk(path, rules)
      else if (entry.isFile()) yield path
    }
  }
  const above = (await Promise.all((await foldersFromGitRoot(root)).slice(0, -1).map(rulesIn))).flat()
  // An ignored folder that is asked for by name is searched all the same.
  yield* walk(root, isIgnored(above, root, true) ? [] : above)
}
