// What a check must not change: every profile, and the targets of links in their memory and skills.
import { readdir, stat } from 'node:fs/promises'
import { join, relative } from 'node:path'
import {
  listProfiles,
  loadSettings,
  memoryPath,
  SECRET_NAMES,
  userHonchoPath,
  type Profile,
} from '#core/config'
import { asHidden, type Fences } from '#core/permissions'
import { existingPaths, ifAbsent, isInside, realOrSame } from '#core/platform'
import { skillFolders, SKIPPED_FOLDERS } from '#core/skills'
import { LIMITS } from '#shared/lib'
import { MEMORY_TARGETS } from '#shared/memory'

const KNOWLEDGE = ['SOUL.md', 'config.yaml', '.env', 'memories', 'pending']
/** They hold keys, or may hold the expected answers. */
const HIDDEN = [...SECRET_NAMES, 'config.yaml', 'skills', 'pending', 'talaria', 'state.db']

export interface RealHome extends Pick<Fences, 'readOnly' | 'hidden'> {
  /** The spellings of the home's path that a command might use. */
  names: string[]
  /** Lists the knowledge files that have come, gone or changed since it was surveyed. */
  changes(): Promise<string[]>
}

/** Resolves the paths that exist, and drops any that is inside another. */
async function outermost(paths: string[]): Promise<string[]> {
  const kept: string[] = []
  for (const path of (await existingPaths(paths)).toSorted((a, b) => a.length - b.length))
    if (!kept.some((outer) => isInside(outer, path))) kept.push(path)
  return kept
}

/** Records each file's size and time, through links. Locks and usage counts are skipped, as any chat changes them. */
async function survey(paths: string[]): Promise<{ stamps: Map<string, string>; links: string[] }> {
  const stamps = new Map<string, string>()
  const links: string[] = []
  const seen = new Set<string>()
  async function visit(path: string, depth: number): Promise<void> {
    const stats = await stat(path, { bigint: true }).catch(ifAbsent())
    if (stats?.isFile()) stamps.set(path, `${stats.ino}:${stats.size}:${stats.mtimeNs}`)
    if (!stats?.isDirectory() || depth > LIMITS.folderLevels) return
    const real = await realOrSame(path)
    if (seen.has(real)) return
    seen.add(real)
    for (const entry of await readdir(path, { withFileTypes: true }).catch(ifAbsent([]))) {
      if (SKIPPED_FOLDERS.has(entry.name) || /^\.|\.lock$/.test(entry.name)) continue
      if (entry.isSymbolicLink()) links.push(join(path, entry.name))
      await visit(join(path, entry.name), depth + 1)
    }
  }
  for (const path of paths) await visit(path, 0)
  return { stamps, links }
}

export async function surveyHome({ host }: Profile, ...skillDirs: string[]): Promise<RealHome> {
  const profiles = await listProfiles(host)
  const inEach = (names: string[]) => profiles.flatMap(({ dir }) => names.map((name) => join(dir, name)))
  const roots = await Promise.all(profiles.map(async (one) => skillFolders(one, await loadSettings(one))))
  const knowledge = [
    ...inEach(KNOWLEDGE),
    ...profiles.flatMap((one) => MEMORY_TARGETS.map((target) => memoryPath(one, target))),
    ...roots.flat(),
  ]
  const { stamps, links } = await survey(knowledge)
  const readOnly = await outermost([...inEach(['', 'cron']), ...knowledge, ...links, ...skillDirs])
  const hidden = await outermost([...inEach(HIDDEN), userHonchoPath(host), ...skillDirs])
  const written = [host.root, ...skillDirs, ...readOnly]
  return {
    readOnly,
    hidden: await asHidden(hidden),
    // From the user's folder, as in `~ada/.hermes` or `../../home/ada/.hermes`.
    names: written.flatMap((path) =>
      isInside(host.userHome, path) && path !== host.userHome
        ? [path, `/${relative(host.userHome, path)}`]
        : path,
    ),
    async changes() {
      const now = (await survey(knowledge)).stamps
      return [...new Set([...stamps.keys(), ...now.keys()])].filter(
        (path) => stamps.get(path) !== now.get(path),
      )
    },
  }
}
