import { basename } from 'node:path'
import { shell } from 'electron'
import { vacantProfile, type Profile } from '#core/config'
import {
  assertMovable,
  cloneProfile,
  createProfile,
  deleteProfile,
  readSoul,
  renameProfile,
  saveSoul,
} from '#core/features/profiles'
import { exportProfile } from '#core/features/profiles/export.ts'
import { importProfile, nameInArchive } from '#core/features/profiles/import.ts'
import { profileStatus } from '#core/models'
import { failure } from '#shared/problems'
import { t } from '../i18n.ts'
import type { HandlersFor } from '../router.ts'
import { pickPath, pickSavePath } from './dialogs.ts'
import type { Services } from './services.ts'

const archiveFilters = () => [{ name: t('profiles.archives'), extensions: ['gz', 'tgz'] }]

export function handlers({
  reads,
  changes,
  host,
  window,
  monitor,
  chats,
  newChats,
  gateways,
}: Services): HandlersFor<'profile'> {
  let chosenArchive: string | undefined

  function assertIdle({ id }: Profile): void {
    if (chats.isRunning(id)) throw failure('profileBusy', { name: id })
  }

  async function moving<Value>(profile: Profile, move: () => Promise<Value>) {
    assertIdle(profile)
    // Checked before its surfaces are stopped, which would end their work.
    await assertMovable(profile)
    return gateways.without(profile.id, () =>
      monitor.without(profile.id, async () => {
        assertIdle(profile)
        await chats.close(profile.id)
        return move()
      }),
    )
  }

  return {
    'profile.status': reads(profileStatus),
    'profile.create': changes(
      ['profiles'],
      async (profile, { name }) => (await createProfile(profile, name)).id,
    ),
    'profile.clone': changes(
      ['profiles'],
      async (profile, { name }) => (await cloneProfile(profile, name)).id,
    ),
    'profile.rename': reads(async (profile, { name }) => {
      await vacantProfile(host, name)
      const { id } = await moving(profile, () => renameProfile(profile, name))
      newChats.move(profile.id, id)
      return id
    }),
    'profile.delete': reads(async (profile) => {
      await moving(profile, () => deleteProfile(profile, (dir) => shell.trashItem(dir)))
      newChats.move(profile.id)
    }),
    'profile.export': reads(async (profile, { withSessions }) => {
      assertIdle(profile)
      const path = await pickSavePath(window, `${profile.id}.tar.gz`, { filters: archiveFilters() })
      return path ? { path, notes: await exportProfile(profile, path, { withSessions }) } : null
    }),
    async 'profile.chooseArchive'() {
      chosenArchive = await pickPath(window, { filters: archiveFilters(), properties: ['openFile'] })
      return chosenArchive
        ? { file: basename(chosenArchive), name: await nameInArchive(chosenArchive) }
        : null
    },
    async 'profile.import'({ name }) {
      if (!chosenArchive) throw new Error('An import before an archive was chosen')
      const { profile, notes } = await importProfile(host, chosenArchive, name)
      monitor.rescan()
      return { id: profile.id, notes }
    },
    'profile.soul': reads(readSoul),
    'profile.saveSoul': changes(['config'], (profile, soul) => saveSoul(profile, soul)),
  }
}
