import { z } from 'zod'
import { call, name, profile } from '#shared/lib/call.ts'
import type { Phrase } from '#shared/problems'
import type { ModelCheckEstimate, ModelJobResult } from './check.ts'
import {
  EFFORTS,
  type ConnectionTest,
  type ModelFacts,
  type ProviderStatus,
  type StoredKey,
} from './setup.ts'

const model = { ...profile, draft: z.object({ provider: name, baseUrl: name, model: name, key: name }) }

export const modelChoice = z.object({
  provider: name,
  model: name,
  address: name.optional(),
  effort: z.enum(EFFORTS).optional(),
})

export const MODEL_CALLS = {
  'model.list': call<string[]>()(model),
  'model.test': call<ConnectionTest>()(model),
  /** Returns where the previous server's settings were moved, if it had any. */
  'model.save': call<Phrase | undefined>()(model),
  'model.providers': call<ProviderStatus[]>()(profile),
  'model.offered': call<string[]>()({ ...profile, provider: name }),
  /** Uses the profile's model when no choice is given. */
  'model.facts': call<ModelFacts>()({ ...profile, choice: modelChoice.optional() }),
  'model.keys': call<StoredKey[]>()(profile),
  /** Removes the stored key when none is given. */
  'model.setKey': call()({ ...profile, variable: name, key: name.optional() }),
  /** False if it was cancelled. */
  'model.signIn': call<boolean>()({ ...profile, provider: name }),
  'model.cancelSignIn': call()({}),
  'model.signOut': call<Phrase>()({ ...profile, provider: name }),
  'model.checkEstimate': call<ModelCheckEstimate>()(model),
  /** Null if it was stopped. */
  'model.check': call<ModelJobResult[] | null>()(model),
  'model.checkProgress': call<ModelJobResult[]>()(profile),
  'model.stopCheck': call()(profile),
}
