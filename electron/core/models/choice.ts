// A model that was chosen for a session or a job. It stays with its server when the profile moves to another.
import type { Settings } from '#core/config'
import type { ModelChoice } from '#shared/models'
import { Failure } from '#shared/problems'
import { isSameAddress } from './addresses.ts'
import { resolveEndpoint, usableEndpoint, type Endpoint, type ModelOverrides } from './endpoint.ts'
import { namedServers } from './named-servers.ts'

/** A hosted provider at its usual address, a cloud and a named server are known by their names alone. */
export function addressToKeep({ provider, baseUrl, cloud }: Endpoint): string | undefined {
  return baseUrl && !cloud && (provider.local || !isSameAddress(baseUrl, provider.baseUrl))
    ? baseUrl
    : undefined
}

function currentAddress(settings: Settings, provider?: string): string {
  try {
    return resolveEndpoint(settings, { provider }).baseUrl
  } catch (error) {
    // The provider no longer has an address, which counts as having moved.
    if (error instanceof Failure) return ''
    throw error
  }
}

/** Overrides that reach `address`: through the provider, through a saved server entry, or without a key. */
export function overridesFor(
  settings: Settings,
  { provider, model, address }: Partial<ModelChoice>,
): ModelOverrides {
  if (!address || isSameAddress(currentAddress(settings, provider), address)) return { provider, model }
  const entry = namedServers(settings.config).findLast((server) =>
    isSameAddress(server.provider.baseUrl, address),
  )
  return entry ? { provider: entry.provider.id, model } : { provider, model, baseUrl: address }
}

/** Flags come first, then the model chosen for the session, then the profile's. */
export function endpointFor(
  settings: Settings,
  choice: ModelChoice | undefined,
  flags: ModelOverrides = {},
): Endpoint {
  if (!choice || flags.provider !== undefined || flags.baseUrl !== undefined)
    return usableEndpoint(settings, flags)
  const endpoint = usableEndpoint(
    settings,
    overridesFor(settings, { ...choice, model: flags.model ?? choice.model }),
  )
  return { ...endpoint, effort: choice.effort ?? endpoint.effort }
}

/** Validates a choice for storing. Without a provider, it means another model at the server of `before`. */
export function settleChoice(
  settings: Settings,
  wanted: Partial<ModelChoice> & { model: string },
  before?: ModelChoice,
): ModelChoice {
  const provider = wanted.provider ?? before?.provider ?? resolveEndpoint(settings).provider.id
  const address = wanted.provider ? wanted.address : before?.address
  const choice = { provider, model: wanted.model, effort: wanted.effort, address }
  endpointFor(settings, choice)
  return { ...choice, address: address ?? addressToKeep(resolveEndpoint(settings, { provider })) }
}
