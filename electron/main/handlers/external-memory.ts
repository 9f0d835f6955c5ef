import { agree, deliverNow, externalStatus, termsOf, testConnection, turnOff } from '#core/external-memory'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes }: Services): HandlersFor<'recall'> {
  return {
    'recall.status': reads(externalStatus),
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
