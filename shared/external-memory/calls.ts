import { z } from 'zod'
import { call, name, profile } from '#shared/lib/call.ts'
import { RECALL_PROVIDERS, type RecallStatus, type RecallTerms } from './types.ts'

const draft = z.strictObject({
  provider: z.enum(RECALL_PROVIDERS),
  address: name.optional(),
  user: name.optional(),
  key: name.optional(),
})

export const RECALL_CALLS = {
  'recall.status': call<RecallStatus>()(profile),
  'recall.terms': call<RecallTerms>()({ ...profile, draft }),
  /** `shown` is the id of the destination that the user agreed to. */
  'recall.agree': call()({ ...profile, draft, shown: name }),
  'recall.test': call()(profile),
  'recall.retry': call()(profile),
  'recall.off': call()(profile),
}
