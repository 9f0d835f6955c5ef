import { agree, deliverNow, externalStatus, termsOf, testConnection, turnOff } from '#core/external-memory'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function externalMemoryHandlers(services: Services): HandlersFor<'recall'> {
  const { reads, changes } = inProfile(services)
  return {
    'recall.status': reads(async (profile) => externalStatus(profile)),
    'recall.terms': reads(async (profile, { draft }) => termsOf(profile, draft)),
    'recall.agree': changes(['config'], async (profile, { draft, shown }) => agree(profile, draft, shown)),
    'recall.test': changes(['services'], async (profile) => testConnection(profile)),
    'recall.retry': changes(['services'], async (profile) => {
      await deliverNow(profile)
    }),
    'recall.off': changes(['config'], async (profile) => {
      await turnOff(profile)
    }),
  }
}
