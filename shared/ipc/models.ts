import { z } from 'zod'
import type { Phrase } from '../problem.ts'
import type { ProviderStatus, StoredKey } from '../model-setup.ts'
import { call, name, profile } from './call.ts'

const model = { ...profile, draft: z.object({ provider: name, baseUrl: name, model: name, key: name }) }

export const MODEL_CALLS = {
  'model.list': call<string[]>()(model),
  'model.test': call<number>()(model),
  /** Answers where the previous server's settings went, if it had any. */
  'model.save': call<Phrase | undefined>()(model),
  'model.providers': call<ProviderStatus[]>()(profile),
  'model.offered': call<string[]>()({ ...profile, provider: name }),
  'model.keys': call<StoredKey[]>()(profile),
  /** Without a key, it is removed. */
  'model.setKey': call()({ ...profile, variable: name, key: name.optional() }),
}
