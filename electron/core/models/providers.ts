import { loadSettings, type Profile, type Settings } from '#core/config'
import { BUILT_IN, CHATGPT, PROVIDERS, type Provider, type ProviderStatus } from '#shared/models'
import { logged, problemOf } from '#shared/problems'
import { addressOf, keyOf } from './addresses.ts'
import { isCloud } from './cloud.ts'
import { resolveEndpoint, withUsableKey, type Endpoint } from './endpoint.ts'
import { modelNames } from './listing.ts'
import { chosenModel, fileIn, installedFiles } from './local/library.ts'
import { modelPath } from './local/places.ts'
import { namedServers } from './named-servers.ts'
import { modelStatus } from './status.ts'

function statusOf(
  settings: Settings,
  provider: Provider,
  isNamed: boolean,
  isCurrent: boolean,
): ProviderStatus {
  const { id, name, local, keyNames } = provider
  const hasKey = keyOf(provider, settings.env) !== undefined
  const isMoved = !isCloud(provider) && addressOf(provider, settings) !== provider.baseUrl
  const { token, email } = settings.signIns.accounts[id] ?? {}
  const status: ProviderStatus = {
    id,
    name,
    kind: isNamed ? 'named' : local ? 'local' : 'hosted',
    // A named server's address is shown only once it is valid, since an invalid one may hold a secret.
    baseUrl: isNamed ? '' : provider.baseUrl,
    keyName: keyNames[0],
    hasKey,
    signIn: provider.hasSignIn ? { isSignedIn: Boolean(token), account: email } : undefined,
    isSetUp: isNamed || isCurrent || hasKey || isMoved || Boolean(token),
  }
  try {
    const endpoint = resolveEndpoint(settings, { provider: id })
    Object.assign(status, { baseUrl: endpoint.baseUrl, hasKey: endpoint.key !== undefined })
    withUsableKey(endpoint)
    return status
  } catch (error) {
    return { ...status, problem: problemOf(error) }
  }
}

export async function providerStatuses(profile: Profile): Promise<ProviderStatus[]> {
  const settings = await loadSettings(profile)
  const current = modelStatus(settings).provider
  const named = namedServers(settings.config).map(({ provider }) => provider)
  const statuses = [...named, ...PROVIDERS, CHATGPT].map((provider) =>
    statusOf(settings, provider, named.includes(provider), provider.id === current),
  )
  // A models folder that cannot be read must not hide the other providers.
  const builtIn = await builtInModels(profile, settings).catch(logged('listing the built-in models', []))
  return builtIn.length > 0 ? [statusOf(settings, BUILT_IN, false, true), ...statuses] : statuses
}

/** The downloaded models, and the profile's own file if that is somewhere else. */
async function builtInModels({ host }: Profile, settings: Settings): Promise<string[]> {
  const chosen = chosenModel(settings)
  const isElsewhere = chosen && !fileIn(host, modelPath(host, chosen))
  return [...(isElsewhere ? [chosen] : []), ...(await installedFiles(host))]
}

/** The models that a session could switch to at this provider. */
export async function offeredModels(profile: Profile, provider: string): Promise<string[]> {
  const settings = await loadSettings(profile)
  return modelsAt(profile, settings, resolveEndpoint(settings, { provider }))
}

export async function modelsAt(
  profile: Profile,
  settings: Settings,
  endpoint: Endpoint,
  seconds?: number,
): Promise<string[]> {
  if (endpoint.local) return builtInModels(profile, settings)
  return modelNames(profile.host, withUsableKey(endpoint), seconds)
}
