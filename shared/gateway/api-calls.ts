import { z } from 'zod'
import { call, name, profile } from '#shared/lib/call.ts'

export interface ApiSettings {
  key: 'missing' | 'unfit' | 'set'
  port: number
  /** Where it would listen. */
  address: string
  model: string
}

export const API_CALLS = {
  'api.settings': call<ApiSettings>()(profile),
  'api.setPort': call()({ ...profile, port: z.int().min(0).max(65_535) }),
  'api.setKey': call()({ ...profile, key: name }),
  /** The key goes to .env and the clipboard, never to the page. */
  'api.generateKey': call()(profile),
}
