// What the file tools may not touch, in any profile, by whatever path or link they come to it.
import { readdir, readlink, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import {
  listProfiles,
  loadSettings,
  memoryPath,
  profilesDir,
  SECRET_NAMES,
  userHonchoPath,
  type Host,
  type Profile,
} from '#core/config'
import { ifAbsent, isInside, resolveLinks } from '#core/platform'
import { skillFolders } from '#core/skills'
import { LIMITS } from '#shared/lib'
import { MEMORY_TARGETS } from '#shared/memory'
import { failure } from '#shared/problems'
import { hookPrograms } from './hooks.ts'

export const GUARDED_NAMES = [
  ...SECRET_NAMES,
  'memories',
  'skills',
  'SOUL.md',
  'config.yaml',
  'pending',
  'cron',
  'talaria',
  'state.db',
  'active_profile',
  'shell-hooks-allowlist.json',
  'agent-hooks',
]
const PROCESS_ENVIRONMENT = /^\/proc\/.*\/environ$/
const MAX_LINKS = 40

/** Like `resolveLinks`, but a link to nothing leads to where its file would be made. */
async function destination(path: string, links = 0): Promise<string> {
  const real = await realpath(path).catch(ifAbsent())
  if (real !== undefined || links > MAX_LINKS || dirname(path) === path) return real ?? path
  const parent = await destination(dirname(path), links)
  const target = await readlink(path).catch(ifAbsent())
  return target === undefined ? join(parent, basename(path)) : destination(resolve(parent, target), links + 1)
}

/** The usual disks of macOS and Windows ignore case, and Windows drops a name's last dots and its stream. */
function spelling({ platform }: Host, path: string): string {
  if (platform === 'win32') return path.toLowerCase().replace(/(?<=[^\\/]{2}):[^\\/]*$|[. ]+(?=\\|$)/g, '')
  return platform === 'darwin' ? path.normalize().toLowerCase() : path
}

async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(ifAbsent())
  return stats?.ino ? `${stats.dev}:${stats.ino}` : undefined
}

export interface Secrets {
  /** Whether a path, with its links resolved, is a file of keys. A hard link to one is too. */
  includes(path: string): Promise<boolean>
  /** Whether there is one at or under a path. */
  liesUnder(path: string): boolean
}

export async function findSecrets({ host }: Profile): Promise<Secrets> {
  const inProfiles = (await listProfiles(host)).flatMap(({ dir }) =>
    SECRET_NAMES.map((name) => join(dir, name)),
  )
  const written = [...inProfiles, userHonchoPath(host)]
  const paths = await Promise.all(written.map(async (path) => spelling(host, await destination(path))))
  const identities = await Promise.all(written.map(identityOf))
  return {
    async includes(path) {
      if (PROCESS_ENVIRONMENT.test(path) || paths.includes(spelling(host, path))) return true
      const identity = await identityOf(path)
      return identity !== undefined && identities.includes(identity)
    },
    liesUnder: (dir) => paths.some((path) => isInside(spelling(host, dir), path)),
  }
}

/** Resolves to where the path leads. */
export async function readablePath(profile: Profile, path: string): Promise<string> {
  const real = await resolveLinks(path)
  if (await (await findSecrets(profile)).includes(real)) throw failure('fileHoldsKeys', { path })
  return real
}

/** Resolves to where the path leads. */
export async function writablePath(profile: Profile, path: string): Promise<string> {
  const { host } = profile
  const real = await readablePath(profile, path)
  const guarded = (await Promise.all((await listProfiles(host)).map(guardedIn))).flat()

  // A profile that does not exist yet would be made by the write.
  const profiles = spelling(host, await destination(profilesDir(host)))
  const [id] = relative(profiles, spelling(host, real)).split(sep)
  if (id && isInside(profiles, spelling(host, real)))
    guarded.push(...GUARDED_NAMES.map((name) => join(profiles, id, name)))

  const places = [...guarded, ...(await Promise.all(guarded.map((place) => destination(place))))]
  const reaches = (place: string) =>
    [path, real].some((way) => isInside(spelling(host, place), spelling(host, way)))
  if (places.some(reaches)) throw failure('fileGuarded', { path })
  return real
}

async function guardedIn(profile: Profile): Promise<string[]> {
  const settings = await loadSettings(profile)
  const roots = await skillFolders(profile, settings)
  return [
    ...GUARDED_NAMES.map((name) => join(profile.dir, name)),
    ...MEMORY_TARGETS.map((target) => memoryPath(profile, target)),
    ...roots,
    ...(await linksAmong(roots)),
    ...hookPrograms(profile, settings),
  ]
}

export async function linksAmong(roots: string[]): Promise<string[]> {
  const seen = new Set<string>()
  return (await Promise.all(roots.map((root) => linksUnder(root, seen)))).flat()
}

/** A category, a skill or one of its files may be a link to somewhere else, which is then part of the skills. */
async function linksUnder(dir: string, seen: Set<string>, depth = 0): Promise<string[]> {
  if (seen.has(dir) || depth > LIMITS.folderLevels) return []
  seen.add(dir)
  const links: string[] = []
  for (const entry of await readdir(dir, { withFileTypes: true }).catch(ifAbsent([]))) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
    const path = join(dir, entry.name)
    if (entry.isSymbolicLink())
      links.push(path, ...(await linksUnder(await destination(path), seen, depth + 1)))
    else if (entry.isDirectory()) links.push(...(await linksUnder(path, seen, depth + 1)))
  }
  return links
}
