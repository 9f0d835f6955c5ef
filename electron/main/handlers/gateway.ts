import { editConfig, loadSettings, surfaceOf } from '#core/config'
import type { ServiceName } from '#shared/gateway'
import { enabledIn } from '../../surfaces/gateway/services.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function gatewayHandlers(services: Services): HandlersFor<'gateway'> {
  const { reads, changes } = inProfile(services)
  const { gateways } = services
  return {
    'gateway.status': reads(async (profile) => {
      const settings = await loadSettings(profile)
      const of = (name: ServiceName) => ({
        ...gateways.stateOf(profile.id, name),
        enabled: enabledIn(settings, name) === true,
        tools: surfaceOf(name, settings.values).hasWorkspace,
      })
      return { cron: of('cron'), api: of('api'), telegram: of('telegram') }
    }),
    'gateway.set': changes(['config'], async (profile, { service, setting, on }) => {
      await editConfig(profile, () => [[['talaria', service, setting], on]])
    }),
    'gateway.retry': ({ profile, service }) => gateways.retry(profile, service),
  }
}
