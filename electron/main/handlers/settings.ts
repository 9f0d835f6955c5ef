import { loadSettings, plainSettings, setPlainSettings } from '#core/config'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

const storage = () => import('#core/features/user-data/storage.ts')

export function handlers({ reads, changes, chats }: Services): HandlersFor<'settings'> {
  return {
    'settings.read': reads(async (profile) => plainSettings((await loadSettings(profile)).config)),
    'settings.carryOver': reads(async (profile) =>
      (await import('#core/features/carry-over/report.ts')).carryOver(profile),
    ),
    'settings.storage': reads(async (profile, { days }) => (await storage()).storageOf(profile, days)),
    'settings.clearOld': changes(['sessions', 'memory', 'skills'], async (profile, { days, what }) => {
      const { clearHistory, clearSessions } = await storage()
      if (what === 'history') return clearHistory(profile, days)
      return clearSessions(profile, days, {
        isRunning: (id) => chats.isRunning(profile.id, id),
        close: (id) => chats.close(profile.id, id),
      })
    }),
    'settings.set': changes(['config'], (profile, { values }) => setPlainSettings(profile, values)),
  }
}
