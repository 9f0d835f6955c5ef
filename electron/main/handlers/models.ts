import { setKey, storedKeys } from '#core/models/keys.ts'
import { offeredModels, providerStatuses } from '#core/models/providers.ts'
import { listModels, saveModel, testModel } from '#core/models/setup.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function modelHandlers(services: Services): HandlersFor<'model'> {
  const { reads, changes } = inProfile(services)
  return {
    'model.list': reads((profile, { draft }) => listModels(profile, draft)),
    'model.test': reads((profile, { draft }) => testModel(profile, draft)),
    'model.save': changes(['config'], (profile, { draft }) => saveModel(profile, draft)),
    'model.providers': reads((profile) => providerStatuses(profile)),
    'model.offered': reads((profile, { provider }) => offeredModels(profile, provider)),
    'model.keys': reads((profile) => storedKeys(profile)),
    'model.setKey': changes(['config'], (profile, { variable, key }) => setKey(profile, variable, key)),
  }
}
