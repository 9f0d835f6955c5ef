// The library's catalogue of windows, prices and abilities. Only the list that is asked for is loaded.
import type { Api, Model } from '@earendil-works/pi-ai'
import { CHATGPT } from '#shared/models'
import { ownerOf } from '../addresses.ts'
import type { Endpoint } from '../endpoint.ts'
import { isAzure } from '../protocol.ts'

type Listing = Record<string, Model<Api>>

/** By Hermes's name for the provider, or else by its host. */
const LISTINGS: Record<string, (() => Promise<Listing>) | undefined> = {
  openrouter: async () =>
    (await import('@earendil-works/pi-ai/providers/openrouter.models')).OPENROUTER_MODELS,
  'openai-api': async () => (await import('@earendil-works/pi-ai/providers/openai.models')).OPENAI_MODELS,
  anthropic: async () => (await import('@earendil-works/pi-ai/providers/anthropic.models')).ANTHROPIC_MODELS,
  gemini: async () => (await import('@earendil-works/pi-ai/providers/google.models')).GOOGLE_MODELS,
  zai: async () => (await import('@earendil-works/pi-ai/providers/zai.models')).ZAI_MODELS,
  'kimi-coding': async () =>
    (await import('@earendil-works/pi-ai/providers/moonshotai.models')).MOONSHOTAI_MODELS,
  'kimi-coding-cn': async () =>
    (await import('@earendil-works/pi-ai/providers/moonshotai-cn.models')).MOONSHOTAI_CN_MODELS,
  minimax: async () => (await import('@earendil-works/pi-ai/providers/minimax.models')).MINIMAX_MODELS,
  'minimax-cn': async () =>
    (await import('@earendil-works/pi-ai/providers/minimax-cn.models')).MINIMAX_CN_MODELS,
  deepseek: async () => (await import('@earendil-works/pi-ai/providers/deepseek.models')).DEEPSEEK_MODELS,
  xai: async () => (await import('@earendil-works/pi-ai/providers/xai.models')).XAI_MODELS,
  nvidia: async () => (await import('@earendil-works/pi-ai/providers/nvidia.models')).NVIDIA_MODELS,
  'opencode-zen': async () =>
    (await import('@earendil-works/pi-ai/providers/opencode.models')).OPENCODE_MODELS,
  'opencode-go': async () =>
    (await import('@earendil-works/pi-ai/providers/opencode-go.models')).OPENCODE_GO_MODELS,
  huggingface: async () =>
    (await import('@earendil-works/pi-ai/providers/huggingface.models')).HUGGINGFACE_MODELS,
  xiaomi: async () => (await import('@earendil-works/pi-ai/providers/xiaomi.models')).XIAOMI_MODELS,
  'azure-foundry': async () => (await import('@earendil-works/pi-ai/providers/azure.models')).AZURE_MODELS,
  fireworks: async () => (await import('@earendil-works/pi-ai/providers/fireworks.models')).FIREWORKS_MODELS,
  bedrock: async () =>
    (await import('@earendil-works/pi-ai/providers/amazon-bedrock.models')).AMAZON_BEDROCK_MODELS,
  vertex: async () =>
    (await import('@earendil-works/pi-ai/providers/google-vertex.models')).GOOGLE_VERTEX_MODELS,
  'api.kimi.com': async () =>
    (await import('@earendil-works/pi-ai/providers/kimi-coding.models')).KIMI_CODING_MODELS,
  'api.groq.com': async () => (await import('@earendil-works/pi-ai/providers/groq.models')).GROQ_MODELS,
  'api.mistral.ai': async () =>
    (await import('@earendil-works/pi-ai/providers/mistral.models')).MISTRAL_MODELS,
  'api.together.ai': async () =>
    (await import('@earendil-works/pi-ai/providers/together.models')).TOGETHER_MODELS,
  'api.cerebras.ai': async () =>
    (await import('@earendil-works/pi-ai/providers/cerebras.models')).CEREBRAS_MODELS,
}

/** By model family, the maker whose catalogue entry describes the model at any server, except for price. */
const MAKERS: [RegExp, string][] = [
  [/^claude/, 'anthropic'],
  [/^(gpt|o\d)/, 'openai-api'],
  [/^gemini/, 'gemini'],
  [/^grok/, 'xai'],
]

/** These are paid by the month, so a token has no price. */
const PLANS = [CHATGPT.id, 'opencode-go', 'api.kimi.com']

function sellerOf({ provider, baseUrl }: Endpoint): string {
  const host = URL.parse(baseUrl)?.host ?? ''
  if (provider === CHATGPT) return provider.id
  if (isAzure(baseUrl, provider)) return 'azure-foundry'
  return host in LISTINGS ? host : (ownerOf(baseUrl) ?? provider).id
}

export interface Catalogued {
  entry: Model<Api>
  /** Whether the entry is the endpoint's own provider's. */
  isOwn: boolean
  isPriced: boolean
}

export async function findInCatalogue(endpoint: Endpoint): Promise<Catalogued | undefined> {
  const { model, baseUrl, local } = endpoint
  if (local) return undefined
  const seller = sellerOf(endpoint)
  const bare = model.slice(model.lastIndexOf('/') + 1).toLowerCase()
  async function lookUp(id = '') {
    const entries = Object.values((await LISTINGS[id]?.()) ?? {})
    return (
      entries.find((entry) => entry.id === model) ?? entries.find((entry) => entry.id.toLowerCase() === bare)
    )
  }

  const own = await lookUp(seller)
  const isPlan = PLANS.includes(seller) || /\/coding\b/.test(baseUrl)
  if (own) return { entry: own, isOwn: true, isPriced: !isPlan && own.cost.input > 0 }
  const made = await lookUp(MAKERS.find(([family]) => family.test(bare))?.[1])
  return made && { entry: made, isOwn: false, isPriced: false }
}

/** For a provider that has no route for listing its models. */
export async function cataloguedNames(endpoint: Endpoint): Promise<string[]> {
  return Object.keys((await LISTINGS[sellerOf(endpoint)]?.()) ?? {})
}
