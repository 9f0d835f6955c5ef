import { setApproval } from '#core/changes/review.ts'
import { createProfile } from '#core/home/profiles.ts'
import { loadSettings } from '#core/home/settings.ts'
import { modelStatus } from '#core/models/setup.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function profileHandlers(services: Services): HandlersFor<'profile'> {
  const { reads, changes } = inProfile(services)
  return {
    'profile.status': reads(async (profile) => {
      const settings = await loadSettings(profile)
      const { approval, broken, warnings } = settings
      return { id: profile.id, path: profile.dir, model: modelStatus(settings), approval, broken, warnings }
    }),
    'profile.create': changes(
      ['profiles'],
      async (profile, { name }) => (await createProfile(profile, name)).id,
    ),
    'profile.setApproval': changes(['config'], (profile, { subsystem, on }) =>
      setApproval(profile, subsystem, on),
    ),
  }
}
