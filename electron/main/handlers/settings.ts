import { loadSettings, plainSettings, setPlainSettings } from '#core/config'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function settingsHandlers(services: Services): HandlersFor<'settings'> {
  const { reads, changes } = inProfile(services)
  return {
    'settings.read': reads(async (profile) => plainSettings((await loadSettings(profile)).config)),
    'settings.set': changes(['config'], (profile, { values }) => setPlainSettings(profile, values)),
  }
}
