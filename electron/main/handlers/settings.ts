import { loadSettings, plainSettings, setPlainSettings } from '#core/config'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes }: Services): HandlersFor<'settings'> {
  return {
    'settings.read': reads(async (profile) => plainSettings((await loadSettings(profile)).config)),
    'settings.carryOver': reads(async (profile) =>
      (await import('#core/features/carry-over/report.ts')).carryOver(profile),
    ),
    'settings.set': changes(['config'], (profile, { values }) => setPlainSettings(profile, values)),
  }
}
