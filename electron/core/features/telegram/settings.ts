import { editEnv, type Profile, type Settings } from '#core/config'
import { plainHttpUrl } from '#core/platform'
import type { Config } from '#shared/config'
import { idsOf, type TelegramKeys } from '#shared/gateway'
import { countOf, switchOf, textOf } from '#shared/lib'
import { failure } from '#shared/problems'

export const TOKEN_NAME = 'TELEGRAM_BOT_TOKEN'
const TOKEN = /^\d+:[\w-]+$/
const HERMES_IDLE_MINUTES = 1440

/** Each place in config.yaml that may hold Telegram's settings, in order of precedence. */
export function placesIn({ telegram, platforms, gateway }: Config): [path: string[], keys: TelegramKeys][] {
  const sections = {
    telegram,
    'platforms.telegram': platforms.telegram,
    'gateway.platforms.telegram': gateway.platforms.telegram,
  }
  return Object.entries(sections).flatMap(([key, section]): ReturnType<typeof placesIn> => [
    [key.split('.'), section],
    [[...key.split('.'), 'extra'], section.extra],
  ])
}

export const configured = <Key extends keyof TelegramKeys>(config: Config, key: Key) =>
  placesIn(config)
    .map(([, keys]) => keys[key])
    .find((value) => value !== undefined)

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
  if (value && !plainHttpUrl(address)) throw failure('telegramAddress', { key })
  return address
}

export function connectionOf({ env, config }: Settings): Connection {
  const token = textOf(env[TOKEN_NAME])
  if (!token) throw failure('telegramTokenMissing')
  if (!TOKEN.test(token)) throw failure('telegramTokenMalformed')

  const root = addressAt('talaria.telegram.api_root', config.talaria.telegram.api_root)
  const hermes = (key: 'base_url' | 'base_file_url') => (root ? '' : addressAt(key, configured(config, key)))
  const base = root || hermes('base_url') || 'https://api.telegram.org'
  const methodPrefix = base.endsWith('/bot') ? base : `${base}/bot`
  return {
    token,
    methodPrefix,
    filePrefix: hermes('base_file_url') || methodPrefix.replace(/bot$/, 'file/bot'),
    proxy: textOf(env.TELEGRAM_PROXY) || textOf(configured(config, 'proxy_url')),
  }
}

export async function setToken(profile: Profile, token: string | undefined): Promise<void> {
  if (token !== undefined && !TOKEN.test(token.trim())) throw failure('telegramTokenMalformed')
  await editEnv(profile, TOKEN_NAME, token?.trim())
}

/** How long a chat may be quiet and keep its session. Zero is for ever. */
export function idleMinutesOf({ env, config }: Settings): number {
  const policy = config.session_reset ?? config.gateway.session_reset
  const hermes = ['idle', 'both'].includes(policy?.mode ?? '')
    ? (countOf(env.SESSION_IDLE_MINUTES) ?? policy?.idle_minutes ?? HERMES_IDLE_MINUTES)
    : 0
  return config.talaria.telegram.idle_reset_minutes ?? hermes
}

/** Which groups and topics the bot listens in. The allow-list decides who it answers. */
export interface GroupRules {
  /** If there are any, only these. */
  chats: string[]
  topics: string[]
  ignoredTopics: string[]
  requireMention: boolean
  /** Chats that need no mention. */
  freeChats: string[]
}

export function groupRulesOf({ env, config }: Settings): GroupRules {
  const read = (key: keyof TelegramKeys) =>
    configured(config, key) ?? (env[`TELEGRAM_${key.toUpperCase()}`] || undefined)
  return {
    chats: idsOf(read('allowed_chats')),
    topics: idsOf(read('allowed_topics')),
    ignoredTopics: idsOf(read('ignored_threads')),
    requireMention: switchOf(read('require_mention') ?? config.require_mention) === true,
    freeChats: idsOf(read('free_response_chats')),
  }
}
