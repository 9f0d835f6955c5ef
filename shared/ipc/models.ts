import { z } from 'zod'
import { call, name, profile } from './call.ts'

const model = { ...profile, draft: z.object({ provider: name, baseUrl: name, model: name, key: name }) }

export const MODEL_CALLS = {
  'model.list': call<string[]>()(model),
  'model.test': call<number>()(model),
  'model.save': call()(model),
}
