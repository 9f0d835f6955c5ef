import { z } from 'zod'
import { call, name, profile } from '#shared/lib/call.ts'
import { EXTERNAL_PROVIDERS, type ExternalStatus, type ExternalTerms } from './types.ts'

const draft = z.strictObject({
  provider: z.enum(EXTERNAL_PROVIDERS),
  address: name.optional(),
  user: name.optional(),
  key: name.optional(),
})

export const EXTERNAL_MEMORY_CALLS = {
  'recall.status': call<ExternalStatus>()(profile),
  'recall.terms': call<ExternalTerms>()({ ...profile, draft }),
  /** `shown` is the id of the destination that the user agreed to. */
  'recall.agree': call()({ ...profile, draft, shown: name }),
  'recall.test': call()(profile),
  'recall.retry': call()(profile),
  'recall.off': call()(profile),
}
