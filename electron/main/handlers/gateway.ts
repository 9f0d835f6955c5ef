import { loadSettings } from '#core/config'
import type { ServiceName } from '#shared/gateway'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function gatewayHandlers(services: Services): HandlersFor<'gateway'> {
  const { reads } = inProfile(services)
  const { gateways } = services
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
