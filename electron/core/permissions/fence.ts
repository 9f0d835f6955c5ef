// Works out which paths one command may write, only read, or not see.
import { mkdir, readdir, realpath, stat } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { isFollowed, noticeSkillEdits } from '#core/changes'
import {
  listProfiles,
  loadSettings,
  SECRET_NAMES,
  userHonchoPath,
  withUserConfig,
  type FileEdit,
  type Profile,
  type Settings,
} from '#core/config'
import { entriesIn, exists, expandPath, ifAbsent, isInside } from '#core/platform'
import { projectSkillDirs, realOrSame, repositoryOf, SKILL_FILE, skillFolders } from '#core/skills'
import { MEMORY_FILE_NAMES, MEMORY_TARGETS } from '#shared/memory'
import { attempt, logged } from '#shared/problems'
import type { CallContext } from './context.ts'
import { freeFolderPaths } from './free-folder.ts'
import { GUARDED_NAMES, linksAmong } from './guard.ts'
import { hookPrograms } from './hooks.ts'
import type { ParsedCommand } from './parse-command.ts'
import type { Fences } from './sandbox.ts'

/** With these, the package managers record what they install. */
const MANIFEST = /(^|\/)(package(-lock)?\.json|[^/]*\.lock|pnpm-lock\.yaml|go\.sum)$/
/** Each mount slows the start of the command. */
const MOST_KEPT_FILES = 40

export interface CommandFence {
  fences: Fences
  /** Set if it may write in some skills: whether a change to one may be its doing. */
  covers?: (edit: FileEdit) => boolean
}

async function existing(paths: string[]): Promise<string[]> {
  return [...new Set((await Promise.all(paths.map((path) => realpath(path).catch(ifAbsent([]))))).flat())]
}

/** What a profile holds that is not protected, such as its workspace and the caches of skills' scripts. */
async function openPlacesIn(profile: Profile, isFree: boolean): Promise<string[]> {
  await mkdir(join(profile.dir, 'cache'), { recursive: true }).catch(
    logged("making the profile's cache folder"),
  )
  const isOpen = (name: string) =>
    isFree ? name === 'cache' : !['profiles', ...GUARDED_NAMES].some((guarded) => name.startsWith(guarded))
  const entries = await entriesIn(profile.dir)
  return entries
    .filter((entry) => !entry.isSymbolicLink() && isOpen(entry.name))
    .map(({ name }) => join(profile.dir, name))
}

/** The skills whose folders the command names or starts in. */
async function skillsNamed(
  profile: Profile,
  roots: string[],
  { parts }: ParsedCommand,
  cwd: string,
): Promise<string[]> {
  const { userHome, platform } = profile.host
  const variables = { HOME: userHome, HERMES_HOME: profile.dir }
  const words = parts
    .flatMap((part) => part.words)
    .filter((word) => !/\n/.test(word))
    .slice(0, 200)
  const found = new Set<string>()
  for (const word of new Set(['.', ...words])) {
    const path = resolve(cwd, expandPath(word.replace(/^--?[\w-]+=/, ''), variables, userHome, platform))
    for (
      let dir = path;
      roots.some((root) => isInside(root, dir)) && dirname(dir) !== dir;
      dir = dirname(dir)
    ) {
      if (!(await exists(join(dir, SKILL_FILE)))) continue
      found.add(dir)
      break
    }
  }
  return [...found]
}

/** A skill's script may write caches and install packages in its folder. The files that are there stay read-only. */
async function ownFilesOf(dir: string): Promise<{ files: string[]; folders: string[] }> {
  const [files, folders] = [[join(dir, SKILL_FILE)], [dir]]
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(ifAbsent([]))) {
      if (
        files.length + folders.length >= MOST_KEPT_FILES ||
        !isFollowed(entry.name, entry.isDirectory(), true)
      )
        continue
      if (entry.isDirectory()) folders.push(join(folder, entry.name))
      else if (entry.isFile() && !MANIFEST.test(entry.name)) files.push(join(folder, entry.name))
    }
  }
  return { files, folders }
}

async function skillPlaces(profile: Profile, settings: Settings) {
  const roots = await skillFolders(profile, settings)
  // History knows the links among the skills without a walk, unless it is damaged.
  const known = settings.broken ? undefined : await attempt(() => noticeSkillEdits(profile, settings))
  return { roots, links: known?.ok ? known.value : await linksAmong(roots), hasHistory: known?.ok === true }
}

export async function fenceFor(
  context: CallContext,
  command: ParsedCommand,
  cwd: string,
  freeFolder?: string,
): Promise<CommandFence> {
  const { profile, workspace } = context
  const { host } = profile
  const settings = await withUserConfig(profile, context.settings)
  const profiles = await listProfiles(host)
  const own = await skillPlaces(profile, settings)
  const others = await Promise.all(
    profiles
      .filter(({ id }) => id !== profile.id)
      .map(async (other) => skillPlaces(other, await loadSettings(other))),
  )
  const inEach = (names: string[]) =>
    [profile, ...profiles].flatMap(({ dir }) => names.map((name) => join(dir, name)))

  // Git must be able to check out a repository's skills, so those are compared instead.
  const repository = await repositoryOf(profile, workspace.cwd)
  const inRepository = repository ? projectSkillDirs(repository).filter((dir) => own.roots.includes(dir)) : []
  const reachable = [...own.roots, ...(await existing([...own.roots, ...own.links]))]
  const [compared, named] = own.hasHistory
    ? [inRepository, await existing(await skillsNamed(profile, reachable, command, cwd))]
    : [[], []]
  const opened = await Promise.all(named.map(ownFilesOf))
  const keptFiles = await existing(opened.flatMap(({ files }) => files))

  const free = freeFolder ? await freeFolderPaths(profile, freeFolder, command) : undefined
  const guarded = await existing([
    ...inEach([
      '',
      ...GUARDED_NAMES,
      ...MEMORY_TARGETS.map((target) => `memories/${MEMORY_FILE_NAMES[target]}`),
    ]),
    ...[own, ...others]
      .flatMap(({ roots, links }) => [...roots, ...links])
      .filter((path) => !compared.includes(path)),
    ...hookPrograms(profile, settings),
    ...(free?.readOnly ?? []),
  ])
  const hidden = await existing([
    ...inEach([...SECRET_NAMES, 'talaria/put-back', 'talaria/watches']),
    userHonchoPath(host),
    ...(free?.hidden ?? []),
  ])
  const workspaces = free ? [] : inEach(['workspace'])
  const writable = await existing([
    ...(await openPlacesIn(profile, Boolean(free))),
    ...workspaces,
    ...(free?.writable ?? []),
  ])
  const realRoots = await existing([
    ...inEach(GUARDED_NAMES),
    ...[own, ...others].flatMap(({ roots, links }) => [...roots, ...links]),
  ])

  const fences = {
    // Choosing to work in a skill's folder does not open it.
    writable: [
      ...writable.filter((path) => !realRoots.some((place) => isInside(place, path))),
      ...opened.flatMap(({ folders }) => folders),
    ],
    readOnly: [...guarded.filter((path) => !named.includes(path)), ...keptFiles],
    hidden: await Promise.all(
      hidden.map(async (path) => ({ path, isFolder: (await stat(path)).isDirectory() })),
    ),
  }
  if (compared.length + named.length === 0) return { fences }
  const aliases = await Promise.all(
    [...own.roots, ...own.links].map(async (path) => [path, await realOrSame(path)] as const),
  )
  const realOf = (path: string) => {
    const [written = path, real = path] =
      aliases.toSorted(([a], [b]) => b.length - a.length).find(([one]) => isInside(one, path)) ?? []
    return join(real, relative(written, path))
  }
  const covers = ({ path, after }: FileEdit) =>
    compared.some((dir) => isInside(dir, path)) ||
    (named.some((dir) => isInside(dir, realOf(path))) &&
      (after === null || !keptFiles.includes(realOf(path))))
  return { fences, covers }
}
