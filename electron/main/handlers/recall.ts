import { editConfig } from '#core/home/edit-config.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

const setup = () => import('#core/recall/setup.ts')
const status = () => import('#core/recall/status.ts')

export function recallHandlers(services: Services): HandlersFor<'recall'> {
  const { reads, changes } = inProfile(services)
  return {
    'recall.status': reads(async (profile) => (await status()).recallStatus(profile)),
    'recall.terms': reads(async (profile, { draft }) => (await setup()).termsOf(profile, draft)),
    'recall.agree': changes(['config'], async (profile, { draft, shown }) =>
      (await setup()).agree(profile, draft, shown),
    ),
    'recall.test': changes(['services'], async (profile) => (await status()).testConnection(profile)),
    'recall.retry': changes(['services'], async (profile) => {
      await (await import('#core/recall/deliver.ts')).deliverNow(profile)
    }),
    'recall.setWait': changes(['config'], async (profile, { ms }) => {
      await editConfig(profile, () => [[['talaria', 'recall', 'wait_ms'], ms]])
    }),
    'recall.off': changes(['config'], async (profile) => {
      await (await setup()).turnOff(profile)
    }),
  }
}
