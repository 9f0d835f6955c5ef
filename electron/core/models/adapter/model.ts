// An endpoint as the library's description of a model.
import type { Api, Model, ProviderStreams } from '@earendil-works/pi-ai'
import { isNearby } from '#core/platform'
import { CHATGPT, EFFORTS, type ModelFacts, type Protocol } from '#shared/models'
import { ownerOf } from '../addresses.ts'
import type { Endpoint } from '../endpoint.ts'
import { apiRoot, isAzure } from '../protocol.ts'
import { findInCatalogue, type Catalogued } from './catalogue.ts'

/** Each is loaded, with its SDK, only when it is used. */
const APIS: [Protocol, Api, load: () => Promise<ProviderStreams>][] = [
  ['openai', 'openai-completions', () => import('@earendil-works/pi-ai/api/openai-completions')],
  ['responses', 'openai-responses', () => import('@earendil-works/pi-ai/api/openai-responses')],
  ['azure', 'azure-openai-responses', () => import('@earendil-works/pi-ai/api/azure-openai-responses')],
  ['anthropic', 'anthropic-messages', () => import('@earendil-works/pi-ai/api/anthropic-messages')],
  ['gemini', 'google-generative-ai', () => import('@earendil-works/pi-ai/api/google-generative-ai')],
  ['vertex', 'google-vertex', () => import('@earendil-works/pi-ai/api/google-vertex')],
  ['bedrock', 'bedrock-converse-stream', () => import('@earendil-works/pi-ai/api/bedrock-converse-stream')],
  ['mistral', 'mistral-conversations', () => import('@earendil-works/pi-ai/api/mistral-conversations')],
]

/** With these the library would add to the prefix, keep the conversation on the server, or let another model answer. */
const NOTHING_ADDED = {
  supportsMidConvoSystemMessages: false,
  supportsMidConvoToolChanges: false,
  supportsMidConvoEffort: false,
  supportsAdditionalTools: false,
  supportsToolSearch: false,
  supportsMessageThreads: false,
  allowedFallbackModels: [],
}
const NO_PRICE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }

/** OpenCode serves each model by one protocol, under a path of its own. */
function routeOf(endpoint: Endpoint, known?: Catalogued): Endpoint {
  const owner = ownerOf(endpoint.baseUrl)
  const [protocol] = APIS.find(([, api]) => api === known?.entry.api) ?? []
  if (!(owner ?? endpoint.provider).id.startsWith('opencode') || !known?.isOwn || !protocol) return endpoint
  return { ...endpoint, protocol, baseUrl: owner ? known.entry.baseUrl : endpoint.baseUrl }
}

function compatOf({ protocol, baseUrl, provider, model }: Endpoint, api: Api, known?: Catalogued): object {
  const isOpenAis =
    ownerOf(baseUrl)?.id === 'openai-api' || (isAzure(baseUrl, provider) && /^(gpt|o\d)/i.test(model))
  // A server that the catalogue does not know is sent only the fields that every server accepts.
  const plain = {
    supportsStore: false,
    maxTokensField: isOpenAis || /^(gpt-[5-9]|o\d)/.test(model) ? 'max_completion_tokens' : 'max_tokens',
    supportsEagerToolInputStreaming: known?.isOwn === true,
  }
  const listed =
    known?.entry.api === api && (known.isOwn || protocol === 'anthropic') ? known.entry.compat : {}
  return { ...plain, ...listed, ...NOTHING_ADDED }
}

/** Anthropic's protocol needs a limit, and a server on the user's own network may have a small window. */
const usualLimit = ({ protocol, baseUrl, model }: Endpoint) =>
  protocol === 'anthropic' && isNearby(baseUrl) && !/claude/i.test(model) ? 4096 : 32_000

export async function describeModel(asked: Endpoint) {
  const known = await findInCatalogue(asked)
  const endpoint = routeOf(asked, known)
  const { protocol, provider, baseUrl } = endpoint
  const [, api, load] = APIS.find(([spoken]) => spoken === protocol) ?? []
  if (!api || !load) throw new Error(`The library does not speak ${protocol}`)

  const root = apiRoot(endpoint)
  const isGoogles = protocol === 'gemini' || protocol === 'vertex'
  const id = isGoogles ? endpoint.model.replace(/^google\//, '') : endpoint.model
  const described = {
    id: known?.isOwn && known.entry.provider.startsWith('opencode') ? known.entry.id : id,
    name: known?.entry.name ?? id,
    api,
    provider:
      provider === CHATGPT
        ? 'openai'
        : known?.isOwn
          ? known.entry.provider
          : (ownerOf(baseUrl) ?? provider).id,
    baseUrl: protocol === 'anthropic' || protocol === 'mistral' ? root.replace(/\/v1$/, '') : root,
    reasoning: known?.entry.reasoning ?? true,
    thinkingLevelMap: known?.entry.thinkingLevelMap,
    input: known?.isOwn ? known.entry.input : ['text', 'image'],
    cost: known?.isPriced ? known.entry.cost : NO_PRICE,
    // The library takes zero to mean unknown.
    contextWindow: known?.entry.contextWindow ?? 0,
    maxTokens: known?.entry.maxTokens ?? usualLimit(endpoint),
  } satisfies Model<Api>
  const model: Model<Api> = Object.assign(described, { compat: compatOf(endpoint, api, known) })
  return { endpoint, model, load, known }
}

/** An uncatalogued model is offered the usual efforts, and is retried without one if the server refuses. */
export async function modelFacts(endpoint: Endpoint): Promise<ModelFacts> {
  const { effort } = endpoint
  const known = await findInCatalogue(endpoint)
  if (!known) {
    const efforts = EFFORTS.slice(0, EFFORTS.indexOf('high') + 1)
    return { efforts, effort: effort && (efforts.includes(effort) ? effort : 'high') }
  }
  const { entry, isPriced } = known
  const { clampThinkingLevel, getSupportedThinkingLevels } = await import('@earendil-works/pi-ai/models')
  const { input, output, cacheRead } = entry.cost
  return {
    efforts: entry.reasoning ? getSupportedThinkingLevels(entry) : [],
    effort: entry.reasoning && effort ? clampThinkingLevel(entry, effort) : undefined,
    price: isPriced ? { input, output, cacheRead: cacheRead || input } : undefined,
  }
}
