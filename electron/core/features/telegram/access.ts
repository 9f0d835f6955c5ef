// The bot's allow-list. Only people listed by id are allowed, and allow-all settings are ignored.
import { join } from 'node:path'
import {
  editConfig,
  editEnv,
  loadSettings,
  ownPath,
  readEnvFile,
  withLocks,
  type Profile,
  type Settings,
} from '#core/config'
import { readText } from '#core/platform'
import { idsOf, type AllowedPerson } from '#shared/gateway'
import { isRecord, parseJson, switchOf, textOf, valueAt } from '#shared/lib'
import { attempt, failure, problem, type Problem } from '#shared/problems'
import { configured, placesIn } from './settings.ts'

const USERS = 'TELEGRAM_ALLOWED_USERS'
const isUserId = (id: string) => /^[1-9]\d{0,15}$/.test(id)

export interface Access {
  people: AllowedPerson[]
  warnings: Problem[]
}

/** Hermes's approved pairings. Where its older folder is still in use, the newer one does not count. */
async function pairings(profile: Profile, warnings: Problem[]): Promise<AllowedPerson[]> {
  for (const folder of ['pairing', join('platforms', 'pairing')]) {
    const path = join(profile.dir, folder, 'telegram-approved.json')
    const file = await attempt(() => readText(path))
    if (file.ok && !file.value) continue
    const approved = file.ok ? parseJson(file.value?.text ?? '') : undefined
    if (!isRecord(approved)) {
      warnings.push(file.ok ? problem('telegramPairings', { path }) : file.problem)
      return []
    }
    return Object.entries(approved)
      .filter(([id]) => isUserId(id))
      .map(([id, entry]) => ({ id, source: 'pairing', name: textOf(valueAt(entry, ['user_name'])) }))
  }
  return []
}

export async function loadAccess(profile: Profile, settings: Settings): Promise<Access> {
  const { env, config } = settings
  const warnings = settings.warnings.filter(({ params }) => textOf(params.key).includes('telegram'))
  const lists: [key: string, value: unknown, source: AllowedPerson['source']][] = [
    [USERS, env[USERS], 'list'],
    ['allow_from', configured(config, 'allow_from'), 'list'],
    ['GATEWAY_ALLOWED_USERS', env.GATEWAY_ALLOWED_USERS, 'gateway'],
    ['TELEGRAM_GROUP_ALLOWED_USERS', env.TELEGRAM_GROUP_ALLOWED_USERS, 'groups'],
    ['group_allow_from', configured(config, 'group_allow_from'), 'groups'],
  ]
  const open = [
    ...['TELEGRAM_ALLOW_ALL_USERS', 'GATEWAY_ALLOW_ALL_USERS'].filter((name) => switchOf(env[name])),
    ...(idsOf(env.TELEGRAM_GROUP_ALLOWED_CHATS).length > 0 ? ['TELEGRAM_GROUP_ALLOWED_CHATS'] : []),
    ...(idsOf(configured(config, 'group_allowed_chats')).length > 0 ? ['group_allowed_chats'] : []),
    ...lists.flatMap(([key, value]) => (idsOf(value).includes('*') ? [`${key}: *`] : [])),
  ]
  if (open.length > 0) warnings.push(problem('telegramAllowAll', { keys: open.join(', ') }))
  for (const [key, value, source] of lists) {
    // That list also holds the users of other platforms. An entry is not quoted: it may be a misplaced token.
    if (source !== 'gateway' && idsOf(value).some((id) => id !== '*' && !isUserId(id)))
      warnings.push(problem('telegramListEntry', { key }))
  }

  const listed = lists.flatMap(([, value, source]) =>
    idsOf(value)
      .filter(isUserId)
      .map((id) => ({ id, source })),
  )
  const all: AllowedPerson[] = [...listed, ...(await pairings(profile, warnings))]
  // Each person is listed once, under the source that is hardest to remove them from.
  const rank = ({ source }: AllowedPerson) => ['pairing', 'gateway', 'list', 'groups'].indexOf(source)
  const people = [...Map.groupBy(all, ({ id }) => id).values()].flatMap((entries) =>
    entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, 1),
  )
  return { people, warnings }
}

/** A guest may chat, in groups only, and may neither review writes nor change a setting. */
export type Role = 'member' | 'guest'

export function roleOf({ people }: Access, userId: string, isGroup: boolean): Role | undefined {
  const person = people.find(({ id }) => id === userId)
  if (person?.source === 'groups') return isGroup ? 'guest' : undefined
  return person && 'member'
}

/** Edits the lists that are in use: starting a second one would hide the first from Hermes. */
export function setAllowed(profile: Profile, given: string, allowed: boolean): Promise<void> {
  const id = given.trim()
  const edited = (ids: string[]) => [...ids.filter((other) => other !== id), ...(allowed ? [id] : [])]
  return withLocks(profile, [ownPath(profile, 'telegram-list.lock')], async () => {
    if (!isUserId(id)) throw failure('telegramUserId')
    const { env, config } = await loadSettings(profile)
    const lists = placesIn(config).filter(([, keys]) => keys.allow_from)
    await editConfig(profile, (values) =>
      lists.flatMap(([place, { allow_from: expanded }]) => {
        const path = [...place, 'allow_from']
        const written = valueAt(values, path)
        // A `${VAR}` in the list is expanded only when the person to remove is inside it.
        const ids = idsOf(allowed || idsOf(written).includes(id) ? written : expanded)
        if (ids.includes(id) === allowed) return []
        const next = edited(ids)
        const asList = next.map((item) => (isUserId(item) ? Number(item) : item))
        return [[path, typeof written === 'string' ? next.join(',') : asList]]
      }),
    )

    const inForce = idsOf(env[USERS])
    const usesEnv = inForce.length > 0 || lists.length === 0
    if (!usesEnv || inForce.includes(id) === allowed) return
    const written = idsOf((await readEnvFile(profile))[USERS])
    const keepsWritten = allowed ? written.length > 0 : written.includes(id)
    await editEnv(profile, USERS, edited(keepsWritten ? written : inForce).join(','))
  })
}
