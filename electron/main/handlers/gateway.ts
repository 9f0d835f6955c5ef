import { loadSettings } from '#core/config'
import type { ServiceName } from '#shared/gateway'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, gateways }: Services): HandlersFor<'gateway'> {
  return {
    'gateway.status': reads(async (profile) => {
      const { talaria } = (await loadSettings(profile)).config
      const of = (name: ServiceName) => ({
        ...gateways.stateOf(profile.id, name),
        enabled: talaria[name].enabled === true,
      })
      return { cron: of('cron'), api: of('api'), telegram: of('telegram') }
    }),
    'gateway.retry': ({ profile, service }) => gateways.retry(profile, service),
  }
}
