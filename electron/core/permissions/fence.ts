// Works out which paths one command may write, only read, or not see.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { noticeSkillEdits } from '#core/changes'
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
import { entriesIn, existingPaths, isInside } from '#core/platform'
import { skillFolders } from '#core/skills'
import { MEMORY_FILE_NAMES, MEMORY_TARGETS } from '#shared/memory'
import { attempt, logged } from '#shared/problems'
import type { CallContext } from './context.ts'
import { freeFolderPaths } from './free-folder.ts'
import { GUARDED_NAMES, linksAmong } from './guard.ts'
import { hookPrograms } from './hooks.ts'
import { openSkillsFor } from './open-skills.ts'
import type { ParsedCommand } from './parse-command.ts'
import { asHidden, type Fences } from './sandbox.ts'

export interface CommandFence {
  fences: Fences
  /** Set if it may write in some skills: whether a change to one may be its doing. */
  covers?: (edit: FileEdit) => boolean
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

/** A profile's folders of skills, and the links among them. */
async function skillPlaces(profile: Profile, settings: Settings) {
  const roots = await skillFolders(profile, settings)
  // History knows the links without a walk, unless it is damaged.
  const known = settings.broken ? undefined : await attempt(() => noticeSkillEdits(profile, settings))
  return { paths: [...roots, ...(known?.ok ? known.value : await linksAmong(roots))], hasHistory: known?.ok }
}

export async function fenceFor(
  context: CallContext,
  command: ParsedCommand,
  cwd: string,
  freeFolder?: string,
): Promise<CommandFence> {
  const { profile } = context
  const settings = await withUserConfig(profile, context.settings)
  const others = (await listProfiles(profile.host)).filter(({ id }) => id !== profile.id)
  const inEach = (names: string[]) =>
    [profile, ...others].flatMap(({ dir }) => names.map((name) => join(dir, name)))
  const own = await skillPlaces(profile, settings)
  const theirs = await Promise.all(others.map(async (other) => skillPlaces(other, await loadSettings(other))))
  const open = own.hasHistory ? await openSkillsFor(context, own.paths, command, cwd) : undefined
  const free = freeFolder ? await freeFolderPaths(profile, freeFolder, command) : undefined

  const guarded = await existingPaths([
    ...inEach([...GUARDED_NAMES, ...MEMORY_TARGETS.map((target) => `memories/${MEMORY_FILE_NAMES[target]}`)]),
    ...[own, ...theirs].flatMap(({ paths }) => paths).filter((path) => !open?.inRepository.includes(path)),
    ...hookPrograms(profile, settings),
  ])
  const writable = await existingPaths([
    ...(await openPlacesIn(profile, Boolean(free))),
    ...(free?.writable ?? inEach(['workspace'])),
  ])
  const hidden = await existingPaths([
    ...inEach([...SECRET_NAMES, 'talaria/put-back', 'talaria/watches']),
    userHonchoPath(profile.host),
    ...(free?.hidden ?? []),
  ])
  const fences = {
    // Choosing to work freely in a guarded folder does not open it.
    writable: [
      ...writable.filter((path) => !guarded.some((place) => isInside(place, path))),
      ...(open?.folders ?? []),
    ],
    readOnly: [
      ...(await existingPaths([...inEach(['']), ...(free?.readOnly ?? [])])),
      ...guarded.filter((path) => !open?.folders.includes(path)),
      ...(open?.keptFiles ?? []),
    ],
    hidden: await asHidden(hidden),
  }
  return { fences, covers: open?.covers }
}
