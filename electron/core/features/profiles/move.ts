// Renames and deletes profiles, once nothing is using their folder.
import { join } from 'node:path'
import {
  activeId,
  makeActive,
  parseConfig,
  profileAt,
  publishProfile,
  vacantProfile,
  type Profile,
} from '#core/config'
import { moveWorkdirs, readMarks } from '#core/schedules'
import { cannotWrite, encodeText, isAlive, readText, setYaml, writeAtomically } from '#core/platform'
import { isAnyHeld } from '#core/sessions'
import { namesOf, parseJson, valueAt } from '#shared/lib'
import { failure, logged, messageOf } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import { assertNoGateway } from './gateway-lock.ts'

const metadataPath = ({ dir }: Profile) => join(dir, 'profile.yaml')

export async function renameProfile(profile: Profile, name: string): Promise<Profile> {
  await assertMovable(profile)
  const renamed = await vacantProfile(profile.host, name)
  const wasActive = (await activeId(profile.host)) === profile.id
  const metadata = await withPreviousName(profile)
  await publishProfile(profile.dir, renamed).catch(cannotWrite(profile.dir))
  if (wasActive) await makeActive(renamed)
  await writeAtomically(metadataPath(renamed), metadata)
  await moveWorkdirs(renamed, profile.dir).catch(logged('moving the folders of schedules'))
  return renamed
}

/** Leaves no tombstone, which would hide the profile once it is restored from the trash. */
export async function deleteProfile(profile: Profile, trash: (dir: string) => Promise<void>): Promise<void> {
  await assertMovable(profile)
  const wasActive = (await activeId(profile.host)) === profile.id
  await trash(profile.dir).catch((error: unknown) =>
    Promise.reject(failure('trashFailed', { path: profile.dir, cause: messageOf(error) })),
  )
  if (wasActive) await makeActive(profileAt(profile.host, DEFAULT_PROFILE))
}

async function withPreviousName(profile: Profile): Promise<Uint8Array> {
  const path = metadataPath(profile)
  const file = await readText(path)
  const text = file?.text ?? ''
  const names = new Set([...namesOf(parseConfig(text, path).previous_names), profile.id])
  return encodeText(setYaml(text, ['previous_names'], [...names]), file ?? undefined)
}

/** Throws if the profile is the home, or if anything is at work in it. */
export async function assertMovable(profile: Profile): Promise<void> {
  const { id, dir } = profile
  if (id === DEFAULT_PROFILE) throw failure('profileIsHome')
  await assertNoGateway(profile)
  const path = join(dir, 'gateway.pid')
  const record = parseJson((await readText(path))?.text ?? '')
  const pid = valueAt(record, ['pid']) ?? record
  if (typeof pid === 'number' && isAlive(pid)) throw failure('profileHasGateway', { name: id, pid, path })
  const job = [...(await readMarks(profile))].find(([, { isLive }]) => isLive)
  if (job) throw failure('profileHasJob', { name: id, job: job[0] })
  // A damaged database must not keep a profile from being deleted.
  if (await isAnyHeld(profile, profile.host.now()).catch(logged('looking for running turns')))
    throw failure('profileBusy', { name: id })
}
