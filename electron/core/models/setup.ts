// Choosing a model: trying one out, and saving it where Hermes reads it too.
import { editConfig, editEnv, loadSettings, type ConfigEdit, type Profile, type Settings } from '#core/config'
import { configOf } from '#shared/config'
import { valueAt } from '#shared/lib'
import { BUILT_IN, CHATGPT, CUSTOM, findProvider, type ModelDraft } from '#shared/models'
import { attempt, failure, Failure, type Phrase, type ProblemCode } from '#shared/problems'
import { addressOf, cleanUrl, keyOf, originOf, ownerOf } from './addresses.ts'
import { cloudOf } from './cloud.ts'
import { testConnection } from './connection-test.ts'
import {
  resolveEndpoint,
  unknownProvider,
  withModel,
  withModelAndKey,
  withUsableKey,
  type Endpoint,
} from './endpoint.ts'
import { keepServer, SERVER_KEYS } from './keep-server.ts'
import { CUSTOM_KEY_NAME } from './keys.ts'
import { modelNames } from './listing.ts'
import { PREVIOUS_MODEL } from './local/previous-model.ts'
import { leaveBuiltIn, OWN_MODEL, usesBuiltIn, withoutBuiltIn } from './local/use.ts'
import { modelBlock } from './model-block.ts'
import { protocolOf } from './protocol.ts'
import { modelStatus } from './status.ts'

/** With one of these, Hermes is set up with a provider that Talaria cannot use. */
const HERMES_ONLY: (ProblemCode | undefined)[] = [
  'providerUnsupported',
  'providerNeedsSignIn',
  'apiModeUnsupported',
]

/** A named server's address and headers are those of its entry, and ChatGPT has one address. */
function namedDraft(settings: Settings, draft: ModelDraft): Endpoint {
  const endpoint = resolveEndpoint(settings, { provider: draft.provider, model: draft.model.trim() })
  const value = draft.key.trim()
  const [name] = endpoint.provider.keyNames
  if (value && !name) throw failure('keyInConfig', { provider: endpoint.provider.name })
  if (value && name) endpoint.key = { name, value }
  withUsableKey(endpoint)
  return endpoint
}

/** A stored key is reused only for the address that it is already sent to. */
async function draftEndpoint(settings: Settings, draft: ModelDraft) {
  const current = await attempt(() => resolveEndpoint(settings))
  if (draft.provider.startsWith('custom:') || draft.provider === CHATGPT.id) {
    const endpoint = namedDraft(settings, draft)
    return { endpoint, sameServer: current.ok && current.value.provider.id === endpoint.provider.id }
  }
  const chosen = findProvider(draft.provider)
  if (!chosen) throw unknownProvider(draft.provider)
  const address = draft.baseUrl.trim() || addressOf(chosen, settings)
  if (!address) throw failure('urlMissing')
  const baseUrl = cleanUrl(address)
  // A hosted provider's address under another provider's name would be ignored as a stale setting.
  const provider = ownerOf(baseUrl) ?? chosen
  // The provider's variable holds the key for its usual address, and for no other.
  const atHome = originOf(addressOf(provider, settings)) === originOf(baseUrl)

  const same = current.ok && originOf(current.value.baseUrl) === originOf(baseUrl) ? current.value : undefined
  const fresh = resolveEndpoint(settings, { provider: provider.id, baseUrl })
  const typed = draft.key.trim()
  const base = withModel(settings, same?.provider === provider ? same : fresh, draft.model.trim())
  const signedIn = fresh.key?.signIns ? fresh.key : undefined
  const stored = same?.provider === CHATGPT ? undefined : same?.key
  const endpoint: Endpoint = {
    ...base,
    provider,
    baseUrl,
    protocol: protocolOf({ ...base, provider, baseUrl }),
    cloud: cloudOf(provider, settings, baseUrl),
    key: typed
      ? { name: (atHome && provider.keyNames[0]) || CUSTOM_KEY_NAME, value: typed }
      : (signedIn ?? stored ?? (atHome ? keyOf(provider, settings.env) : undefined) ?? fresh.key),
  }
  withUsableKey(endpoint)
  return { endpoint, sameServer: same !== undefined }
}

/** A draft for a configured provider. It keeps the configured address, which the key may be tied to. */
export async function draftAt(profile: Profile, provider: string, model: string): Promise<ModelDraft> {
  const settings = withoutBuiltIn(await loadSettings(profile))
  const current = await attempt(() => resolveEndpoint(settings))
  const stays = current.ok && current.value.provider === findProvider(provider) && !current.value.cloud
  return { provider, baseUrl: stays ? current.value.baseUrl : '', model, key: '' }
}

/** The endpoint of a model that is not saved yet. */
export async function endpointOfDraft(profile: Profile, draft: ModelDraft): Promise<Endpoint> {
  const settings = await loadSettings(profile)
  if (draft.provider === BUILT_IN.id)
    return resolveEndpoint(settings, { provider: BUILT_IN.id, model: draft.model })
  return withUsableKey((await draftEndpoint(withoutBuiltIn(settings), draft)).endpoint)
}

export const listModels = async (profile: Profile, draft: ModelDraft) =>
  modelNames(profile.host, await endpointOfDraft(profile, draft))

export const testModel = async (profile: Profile, draft: ModelDraft) =>
  testConnection(profile.host, withModelAndKey(await endpointOfDraft(profile, draft)))

/** The config block to write the choice to. `settings` leave out the built-in model, and `values` do not. */
function blockIn(values: unknown, settings: Settings, { key }: Endpoint): string[] {
  // Hermes cannot use Talaria's sign-ins, so its own `model` block is left alone.
  const isOwn =
    key?.signIns !== undefined ||
    HERMES_ONLY.includes(modelStatus(settings).problem?.code) ||
    settings.config.talaria.model !== undefined
  if (!isOwn) return ['model']
  return usesBuiltIn(configOf(values)) ? PREVIOUS_MODEL : OWN_MODEL
}

/** Resolves to where the previous server's settings went, if it had any. */
export async function saveModel(profile: Profile, draft: ModelDraft): Promise<Phrase | undefined> {
  const loaded = await loadSettings(profile)
  const settings = withoutBuiltIn(loaded)
  if (settings.broken) throw new Failure(settings.broken)
  const { endpoint, sameServer } = await draftEndpoint(settings, draft)
  const { provider, baseUrl, model, key } = endpoint
  if (!model) throw failure('modelUnnamed', { provider: provider.name })

  const typedKey = draft.key.trim() ? key : undefined
  // Saving a provider with a new address would send its stored key there.
  const stored = keyOf(provider, settings.env)
  const wouldCarryKey =
    stored &&
    !typedKey &&
    !key?.signIns &&
    key?.name !== stored.name &&
    key?.name !== 'model.api_key' &&
    key?.name !== modelBlock(settings.config).keyName
  if (wouldCarryKey) throw failure('keyForNewAddress', { url: baseUrl })
  const kept = sameServer
    ? undefined
    : await keepServer(profile, settings, blockIn(loaded.written, settings, endpoint))
  if (typedKey) await editEnv(profile, typedKey.name, typedKey.value)

  // Hermes knows Ollama and llama.cpp as `custom`.
  const isNamed = provider === endpoint.server?.provider
  const isCustom = !isNamed && provider.keyNames.length === 0 && provider !== CHATGPT
  // The address is left out only where neither a variable nor a legacy key would then supply another.
  const isImplied =
    !isCustom &&
    (baseUrl === provider.baseUrl || endpoint.cloud !== undefined) &&
    baseUrl === addressOf(provider, settings) &&
    !settings.config.base_url
  const fields: [string, string | undefined][] = [
    ['default', model],
    ['provider', isCustom ? CUSTOM.id : provider.id],
    ['base_url', isNamed || isImplied ? undefined : baseUrl],
    ['api_base', undefined],
  ]
  if (!sameServer) for (const stale of Object.keys(SERVER_KEYS)) fields.push([stale, undefined])
  if (typedKey) {
    fields.push(['api_key', typedKey.name === CUSTOM_KEY_NAME ? `\${${CUSTOM_KEY_NAME}}` : undefined])
    fields.push(['key_env', undefined], ['api_key_env', undefined])
  }
  await editConfig(profile, (values) => {
    const block = blockIn(values, settings, endpoint)
    const edits = fields.map(([name, value]): ConfigEdit => [[...block, name], value])
    // A bare `model: name` has no keys to edit, so it is expanded first.
    return typeof valueAt(values, block) === 'string' ? [[block, { default: model }], ...edits] : edits
  })
  await leaveBuiltIn(profile)
  return kept
}
