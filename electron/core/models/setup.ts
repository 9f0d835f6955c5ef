// Choosing a model: trying one out, and saving it where Hermes reads it too.
import { attempt, failure, Failure, type Phrase, type ProblemCode } from '#shared/problem.ts'
import type { ModelDraft } from '#shared/model-setup.ts'
import { CUSTOM, findProvider } from '#shared/providers.ts'
import { valueAt } from '#shared/values.ts'
import { editConfig, editEnv, type ConfigEdit } from '../home/edit-config.ts'
import type { Profile } from '../home/host.ts'
import { loadSettings, type Settings } from '../home/settings.ts'
import { PREVIOUS_MODEL } from '../local/previous-model.ts'
import { leaveBuiltIn, OWN_MODEL, usesBuiltIn, withoutBuiltIn } from '../local/use.ts'
import { ask } from './ask.ts'
import {
  addressOf,
  assertKeyUsable,
  cleanUrl,
  hasOwnModel,
  keyOf,
  originOf,
  ownerOf,
  resolveEndpoint,
  unknownProvider,
  type Endpoint,
} from './endpoint.ts'
import { keepServer, SERVER_KEYS } from './keep-server.ts'
import { CUSTOM_KEY_NAME } from './keys.ts'
import { modelNames } from './listing.ts'
import { modelStatus } from './status.ts'

/** With one of these, Hermes is set up with a provider that Talaria cannot use. */
const HERMES_ONLY: (ProblemCode | undefined)[] = [
  'providerUnsupported',
  'providerNeedsSignIn',
  'providerNeedsCloud',
  'apiModeUnsupported',
]

/** A named server's address and headers are those of its entry. */
function namedDraft(settings: Settings, draft: ModelDraft): Endpoint {
  const endpoint = resolveEndpoint(settings, { provider: draft.provider, model: draft.model.trim() })
  const value = draft.key.trim()
  const [name] = endpoint.provider.keyNames
  if (value && !name) throw failure('keyInConfig', { provider: endpoint.provider.name })
  if (value && name) endpoint.key = { name, value }
  assertKeyUsable(endpoint)
  return endpoint
}

/** A stored key is reused only for the address that it is already sent to. */
async function draftEndpoint(settings: Settings, draft: ModelDraft) {
  const current = await attempt(() => resolveEndpoint(settings))
  if (draft.provider.startsWith('custom:')) {
    const endpoint = namedDraft(settings, draft)
    return { endpoint, sameServer: current.ok && current.value.provider.id === endpoint.provider.id }
  }
  const chosen = findProvider(draft.provider)
  if (!chosen) throw unknownProvider(draft.provider)
  const address = draft.baseUrl.trim() || addressOf(chosen, settings.env)
  if (!address) throw failure('urlMissing')
  const baseUrl = cleanUrl(address)
  // Under any other name, a hosted provider's address would be read back as a leftover.
  const provider = ownerOf(baseUrl) ?? chosen
  // The provider's variable holds the key for its usual address, and for no other.
  const atHome = originOf(addressOf(provider, settings.env)) === originOf(baseUrl)

  const same = current.ok && originOf(current.value.baseUrl) === originOf(baseUrl) ? current.value : undefined
  const fresh = resolveEndpoint(settings, { provider: provider.id, baseUrl })
  const typed = draft.key.trim()
  const endpoint: Endpoint = {
    ...(same?.provider === provider ? same : fresh),
    provider,
    baseUrl,
    model: draft.model.trim(),
    key: typed
      ? { name: (atHome && provider.keyNames[0]) || CUSTOM_KEY_NAME, value: typed }
      : (same?.key ?? (atHome ? keyOf(provider, settings.env) : undefined) ?? fresh.key),
  }
  assertKeyUsable(endpoint)
  return { endpoint, sameServer: same !== undefined }
}

export async function listModels(profile: Profile, draft: ModelDraft): Promise<string[]> {
  const { endpoint } = await draftEndpoint(withoutBuiltIn(await loadSettings(profile)), draft)
  return modelNames(profile.host, endpoint)
}

/** Sends one small request. Resolves to the milliseconds that it took. */
export async function testModel(profile: Profile, draft: ModelDraft): Promise<number> {
  const { endpoint } = await draftEndpoint(withoutBuiltIn(await loadSettings(profile)), draft)
  if (!endpoint.model) throw failure('modelUnnamed', { provider: endpoint.provider.name })
  const started = performance.now()
  const question = { system: 'This is a connection test.', text: 'Reply with the word OK.', seconds: 120 }
  await ask(profile.host, { ...endpoint, maxTokens: 64, attempts: 1 }, question)
  return Math.round(performance.now() - started)
}

/** Where the choice is written. `settings` are those without the built-in model, and `values` the file as it is. */
function blockIn(values: unknown, settings: Settings): string[] {
  const isOwn = HERMES_ONLY.includes(modelStatus(settings).problem?.code) || hasOwnModel(settings.values)
  if (!isOwn) return ['model']
  return usesBuiltIn(values) ? PREVIOUS_MODEL : OWN_MODEL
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
  // Saved under its own name at a new address, a provider would take its stored key along.
  const stored = keyOf(provider, settings.env)
  const wouldCarryKey = stored && !typedKey && key?.name !== stored.name && key?.name !== 'model.api_key'
  if (wouldCarryKey) throw failure('keyForNewAddress', { url: baseUrl })
  const kept = sameServer ? undefined : await keepServer(profile, settings, blockIn(loaded.values, settings))
  if (typedKey) await editEnv(profile, typedKey.name, typedKey.value)

  // Hermes knows Ollama and llama.cpp as `custom`.
  const isNamed = provider === endpoint.server?.provider
  const isCustom = !isNamed && provider.keyNames.length === 0
  // The address is left out only where neither a variable nor a legacy key would then supply another.
  const isImplied =
    !isCustom &&
    baseUrl === provider.baseUrl &&
    baseUrl === addressOf(provider, settings.env) &&
    !valueAt(settings.values, ['base_url'])
  const fields: [string, string | undefined][] = [
    ['default', model],
    ['provider', isCustom ? CUSTOM.id : provider.id],
    ['base_url', isNamed || isImplied ? undefined : baseUrl],
    ['api_base', undefined],
  ]
  if (!sameServer) for (const stale of Object.keys(SERVER_KEYS)) fields.push([stale, undefined])
  if (typedKey)
    fields.push(['api_key', typedKey.name === CUSTOM_KEY_NAME ? `\${${CUSTOM_KEY_NAME}}` : undefined])
  await editConfig(profile, (values) => {
    const block = blockIn(values, settings)
    const edits = fields.map(([name, value]): ConfigEdit => [[...block, name], value])
    // A bare name has no keys to edit.
    return typeof valueAt(values, block) === 'string' ? [[block, { default: model }], ...edits] : edits
  })
  await leaveBuiltIn(profile)
  return kept
}
