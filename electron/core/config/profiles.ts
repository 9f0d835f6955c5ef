import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  entriesIn,
  exists,
  readText,
  removeFile,
  renameWithRetry,
  writeAtomically,
  writeFailure,
} from '#core/platform'
import { failure, problem, type Problem } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import type { Host, Profile } from './host.ts'
import {
  assertProfileExists,
  PROFILE_ID,
  profileAt,
  profileExists,
  profilesDir,
  tombstonePath,
} from './profile-folder.ts'

const RESERVED = new Set(['hermes', DEFAULT_PROFILE, 'test', 'tmp', 'root', 'sudo'])
const FOLDERS = ['memories', 'sessions', 'skills', 'skins', 'logs', 'plans', 'workspace', 'cron', 'home']

const activeProfilePath = (host: Host) => join(host.root, 'active_profile')
const normalizeId = (name: string) => name.trim().toLowerCase()

export async function listProfiles(host: Host): Promise<Profile[]> {
  const names = (await entriesIn(profilesDir(host))).map(({ name }) => name)
  const ids = new Set([DEFAULT_PROFILE, ...names.toSorted()])
  const candidates = [...ids].map((id) => profileAt(host, id))
  const real = await Promise.all(candidates.map(profileExists))
  return candidates.filter((_, index) => real[index])
}

export async function openProfile(host: Host, name: string): Promise<Profile> {
  const profile = profileAt(host, name === host.namedProfile ? name : normalizeId(name))
  await assertProfileExists(profile)
  return profile
}

/** The profile to start in: the one asked for, the one HERMES_HOME names, or the active one. */
export async function startingProfile(host: Host, asked?: string): Promise<Profile> {
  const named = asked ?? host.namedProfile
  if (named !== undefined) return openProfile(host, named)

  const path = activeProfilePath(host)
  const active = profileAt(host, await activeId(host))
  if (!(await profileExists(active))) throw failure('activeProfileMissing', { name: active.id, path })
  return active
}

export async function activeId(host: Host): Promise<string> {
  return normalizeId((await readText(activeProfilePath(host)))?.text ?? '') || DEFAULT_PROFILE
}

export async function makeActive({ id, host }: Profile): Promise<void> {
  if (id === DEFAULT_PROFILE) await removeFile(activeProfilePath(host))
  else await writeAtomically(activeProfilePath(host), `${id}\n`)
}

/** The profile that this name would create. Throws if the name is invalid or taken. */
export async function vacantProfile(host: Host, name: string): Promise<Profile> {
  const id = normalizeId(name)
  if (!PROFILE_ID.test(id)) throw failure('profileName', { name })
  if (RESERVED.has(id)) throw failure('profileReserved', { name: id })
  const profile = profileAt(host, id)
  if (await exists(profile.dir)) throw failure('profileTaken', { name: id, path: profile.dir })
  return profile
}

/** Renames a staging folder into place as the profile. */
export async function publishProfile(folder: string, { id, dir, host }: Profile): Promise<void> {
  await rm(tombstonePath(host, id), { force: true, recursive: true })
  await renameWithRetry(folder, dir)
}

/** Fills a hidden folder and publishes it by one rename, so that a failure leaves nothing behind. */
export async function buildProfile(
  host: Host,
  name: string,
  fill: (staging: string) => Promise<void>,
): Promise<Profile> {
  const profile = await vacantProfile(host, name)
  let staging: string | undefined
  try {
    await mkdir(profilesDir(host), { recursive: true })
    staging = await mkdtemp(join(profilesDir(host), `.${profile.id}.staging-`))
    await fill(staging)
    for (const folder of FOLDERS) await mkdir(join(staging, folder), { recursive: true })
    await writeFile(join(staging, '.env'), '', { flag: 'a', mode: 0o600 })
    await publishProfile(staging, profile)
  } catch (error) {
    if (staging) await rm(staging, { recursive: true, force: true })
    throw writeFailure(profile.dir, error)
  }
  return profile
}

/** On Windows, other tools keep a home in `~/.hermes`; its data would seem to be lost. */
export async function otherHomeNotice(host: Host): Promise<Problem | undefined> {
  if (host.platform !== 'win32' || host.env.HERMES_HOME?.trim()) return undefined
  const path = join(host.userHome, '.hermes')
  const found = await Promise.all(
    ['config.yaml', 'memories', 'skills'].map((name) => exists(join(path, name))),
  )
  return found.includes(true) ? problem('otherHome', { path, root: host.root }) : undefined
}
