import { loadAccess, roleOf, setAllowed } from '#core/channels/telegram-access.ts'
import { IDLE_KEY, idleMinutesOf, setToken, TOKEN_NAME } from '#core/channels/telegram-settings.ts'
import { forgetStranger, listStrangers } from '#core/channels/telegram-store.ts'
import { parseDotenv } from '#core/home/dotenv.ts'
import { editConfig } from '#core/home/edit-config.ts'
import { envPath } from '#core/home/paths.ts'
import { readText } from '#core/home/read-file.ts'
import { loadSettings } from '#core/home/settings.ts'
import { attempt } from '#shared/problem.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function telegramHandlers(services: Services): HandlersFor<'telegram'> {
  const { reads, changes } = inProfile(services)
  return {
    'telegram.setup': reads(async (profile) => {
      const settings = await loadSettings(profile)
      const access = await loadAccess(profile, settings)
      const { values } = parseDotenv((await readText(envPath(profile)))?.text ?? '')
      const place = Object.hasOwn(values, TOKEN_NAME) ? 'file' : 'environment'
      const seen = await attempt(() => listStrangers(profile))
      const known = seen.ok ? seen.value : []
      return {
        token: settings.env[TOKEN_NAME]?.trim() ? place : undefined,
        people: access.people.map((person) => ({
          ...person,
          name: person.name || known.find(({ id }) => id === person.id)?.name,
        })),
        strangers: known.filter(({ id }) => !roleOf(access, id, false)),
        idleMinutes: idleMinutesOf(settings),
        warnings: [...access.warnings, ...(seen.ok ? [] : [seen.problem])],
      }
    }),
    'telegram.setToken': changes(['config'], (profile, { token }) => setToken(profile, token)),
    'telegram.setAllowed': changes(['config'], async (profile, { id, allowed }) => {
      await setAllowed(profile, id, allowed)
      if (!allowed) await forgetStranger(profile, id)
    }),
    'telegram.dismiss': changes(['services'], (profile, { id }) => forgetStranger(profile, id)),
    'telegram.setIdle': changes(['config'], async (profile, { minutes }) => {
      await editConfig(profile, () => [[IDLE_KEY, minutes]])
    }),
  }
}
