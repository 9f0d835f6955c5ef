import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { errorCode, exists, sweepTemporaries, writeFailure } from '#core/platform'
import { failure } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import type { Host, Profile } from './host.ts'
import { ownPath } from './paths.ts'

export const PROFILE_ID = /^[a-z0-9][a-z0-9_-]{0,63}$/

/** Hermes counts a folder as a profile only if it holds one of these files. */
export const MARKERS = ['config.yaml', '.env', 'SOUL.md', 'profile.yaml', 'auth.json', 'state.db']

export const profilesDir = (host: Host) => join(host.root, 'profiles')
export const tombstonePath = (host: Host, id: string) => join(profilesDir(host), '.deleted', id)

export function profileAt(host: Host, id: string): Profile {
  return { id, dir: id === DEFAULT_PROFILE ? host.root : join(profilesDir(host), id), host }
}

export async function profileExists({ id, dir, host }: Profile): Promise<boolean> {
  if (id === DEFAULT_PROFILE) return true
  if (id === host.namedProfile) return exists(dir)
  if (!PROFILE_ID.test(id) || (await exists(tombstonePath(host, id)))) return false
  return (await Promise.all(MARKERS.map((name) => exists(join(dir, name))))).includes(true)
}

/** Called before a write, which would otherwise bring a deleted profile's folder back. */
export async function assertProfileExists(profile: Profile): Promise<void> {
  if (!(await profileExists(profile)))
    throw failure('profileMissing', { name: profile.id, path: profile.dir })
}

/** Makes `talaria/`, but never a named profile's own folder, since that profile may just have been deleted. */
export async function makeOwnFolder(profile: Profile): Promise<void> {
  await assertProfileExists(profile)
  const path = ownPath(profile)
  await mkdir(path, { recursive: profile.id === DEFAULT_PROFILE }).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw writeFailure(path, error)
  })
  // Its plain files are seldom written, so what a killed writer left would otherwise stay for long.
  await sweepTemporaries(path)
}
