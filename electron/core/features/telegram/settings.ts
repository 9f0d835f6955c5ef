// Telegram's settings, wherever Hermes keeps them.
import { countOf, editEnv, switchOf, type Profile, type Settings } from '#core/config'
import { isRecord, namesOf, textOf, valueAt } from '#shared/lib'
import { failure } from '#shared/problems'

export const TOKEN_NAME = 'TELEGRAM_BOT_TOKEN'
const TOKEN = /^\d+:[\w-]+$/
const HERMES_IDLE_MINUTES = 1440

const SECTIONS = [['telegram'], ['platforms', 'telegram'], ['gateway', 'platforms', 'telegram']]

/** Every place in config.yaml that sets a key, the one that counts first. */
export function placesOf(values: unknown, key: string): string[][] {
  return SECTIONS.flatMap((section) => [
    [...section, key],
    [...section, 'extra', key],
  ]).filter((path) => (valueAt(values, path) ?? undefined) !== undefined)
}

export function configured(values: unknown, key: string): unknown {
  const [path] = placesOf(values, key)
  return path && valueAt(values, path)
}

/** Ids as a list, or in one text with commas between them. */
export const idsOf = (value: unknown) =>
  namesOf(value)
    .flatMap((item) => item.split(/[\s,]+/))
    .filter(Boolean)

export interface Connection {
  token: string
  /** The token follows each of these directly. */
  methodPrefix: string
  filePrefix: string
  proxy: string
}

export const botIdOf = (token: string) => token.replace(/:.*/s, '')

function addressAt(key: string, value: unknown): string {
  const address = textOf(value).replace(/\/+$/, '')
  const url = URL.parse(address)
  const isPlain = url && /^https?:$/.test(url.protocol) && !url.search && !url.username && !url.password
  if (value && !isPlain) throw failure('telegramAddress', { key })
  return address
}

export function connectionOf({ env, values }: Settings): Connection {
  const token = textOf(env[TOKEN_NAME])
  if (!token) throw failure('telegramTokenMissing')
  if (!TOKEN.test(token)) throw failure('telegramTokenMalformed')

  const root = addressAt('talaria.telegram.api_root', valueAt(values, ['talaria', 'telegram', 'api_root']))
  const hermes = (key: string) => (root ? '' : addressAt(key, configured(values, key)))
  const base = root || hermes('base_url') || 'https://api.telegram.org'
  const methodPrefix = base.endsWith('/bot') ? base : `${base}/bot`
  return {
    token,
    methodPrefix,
    filePrefix: hermes('base_file_url') || methodPrefix.replace(/bot$/, 'file/bot'),
    proxy: textOf(env.TELEGRAM_PROXY) || textOf(configured(values, 'proxy_url')),
  }
}

export async function setToken(profile: Profile, token: string | undefined): Promise<void> {
  if (token !== undefined && !TOKEN.test(token.trim())) throw failure('telegramTokenMalformed')
  await editEnv(profile, TOKEN_NAME, token?.trim())
}

export const IDLE_KEY = ['talaria', 'telegram', 'idle_reset_minutes']

/** Undefined unless it is a number of minutes, or "off". */
export function minutesOf(value: unknown): number | undefined {
  if (switchOf(value) === false) return 0
  return /^\d+(\.\d+)?$/.test(textOf(value)) ? Number(value) : undefined
}

/** How long a chat may be quiet and keep its session. Zero is for ever. */
export function idleMinutesOf({ env, values }: Settings): number {
  const policy = [['session_reset'], ['gateway', 'session_reset']]
    .map((path) => valueAt(values, path))
    .find(isRecord)
  const hermes = ['idle', 'both'].includes(textOf(policy?.mode))
    ? (countOf(env.SESSION_IDLE_MINUTES) ?? countOf(policy?.idle_minutes) ?? HERMES_IDLE_MINUTES)
    : 0
  return minutesOf(valueAt(values, IDLE_KEY)) ?? hermes
}

/** Where in groups the bot listens. Whom it listens to is the allow-list's matter. */
export interface GroupRules {
  /** If there are any, only these. */
  chats: string[]
  topics: string[]
  ignoredTopics: string[]
  requireMention: boolean
  /** Chats that need no mention. */
  freeChats: string[]
}

export function groupRulesOf({ env, values }: Settings): GroupRules {
  const read = (key: string) => configured(values, key) ?? (env[`TELEGRAM_${key.toUpperCase()}`] || undefined)
  return {
    chats: idsOf(read('allowed_chats')),
    topics: idsOf(read('allowed_topics')),
    ignoredTopics: idsOf(read('ignored_threads')),
    requireMention: switchOf(read('require_mention') ?? valueAt(values, ['require_mention'])) === true,
    freeChats: idsOf(read('free_response_chats')),
  }
}
