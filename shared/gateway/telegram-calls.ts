import { z } from 'zod'
import { call, name, profile } from '#shared/lib/call.ts'
import type { Problem } from '#shared/problems'

export interface AllowedPerson {
  id: string
  name?: string
  /** Only `list` can be edited in the window. `groups` may chat in groups, and nothing more. */
  source: 'list' | 'gateway' | 'pairing' | 'groups'
}

/** Someone who wrote to the bot and was not let in. They chose the name themselves. */
export interface Stranger {
  id: string
  name: string
  at: number
}

export interface TelegramSetup {
  /** Where the token is, if there is one. */
  token?: 'file' | 'environment'
  people: AllowedPerson[]
  strangers: Stranger[]
  idleMinutes: number
  warnings: Problem[]
}

export const TELEGRAM_CALLS = {
  'telegram.setup': call<TelegramSetup>()(profile),
  /** Without a token, removes it. */
  'telegram.setToken': call()({ ...profile, token: name.optional() }),
  'telegram.setAllowed': call()({ ...profile, id: name, allowed: z.boolean() }),
  'telegram.dismiss': call()({ ...profile, id: name }),
}
