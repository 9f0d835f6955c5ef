import { listModels, saveModel, testModel } from '#core/models/setup.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function modelHandlers(services: Services): HandlersFor<'model'> {
  const { reads, changes } = inProfile(services)
  return {
    'model.list': reads((profile, { draft }) => listModels(profile, draft)),
    'model.test': reads((profile, { draft }) => testModel(profile, draft)),
    'model.save': changes(['config'], (profile, { draft }) => saveModel(profile, draft)),
  }
}
