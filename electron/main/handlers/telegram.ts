import { loadSettings, readEnvFile } from '#core/config'
import {
  forgetStranger,
  idleMinutesOf,
  listStrangers,
  loadAccess,
  roleOf,
  setAllowed,
  setToken,
  TOKEN_NAME,
} from '#core/features/telegram'
import { collectIn } from '#core/platform'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes }: Services): HandlersFor<'telegram'> {
  return {
    'telegram.setup': reads(async (profile) => {
      const settings = await loadSettings(profile)
      const access = await loadAccess(profile, settings)
      const values = await readEnvFile(profile)
      const place = Object.hasOwn(values, TOKEN_NAME) ? 'file' : 'environment'
      const known = await listStrangers(profile).catch(collectIn(access.warnings, []))
      return {
        token: settings.env[TOKEN_NAME]?.trim() ? place : undefined,
        people: access.people.map((person) => ({
          ...person,
          name: person.name || known.find(({ id }) => id === person.id)?.name,
        })),
        strangers: known.filter(({ id }) => !roleOf(access, id, false)),
        idleMinutes: idleMinutesOf(settings),
        warnings: access.warnings,
      }
    }),
    'telegram.setToken': changes(['config'], (profile, { token }) => setToken(profile, token)),
    'telegram.setAllowed': changes(['config'], async (profile, { id, allowed }) => {
      await setAllowed(profile, id, allowed)
      if (!allowed) await forgetStranger(profile, id)
    }),
    'telegram.dismiss': changes(['services'], (profile, { id }) => forgetStranger(profile, id)),
  }
}
