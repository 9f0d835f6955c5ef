// Which protocol to speak with a server, from Hermes's `api_mode`, the address and the model's name.
import type { Protocol, Provider } from '#shared/models'
import { failure } from '#shared/problems'
import { originOf, ownerOf } from './addresses.ts'
import { isCloud } from './cloud.ts'

const API_MODES = new Map<string, Protocol>([
  ['chat_completions', 'openai'],
  ['openai_chat', 'openai'],
  ['codex_responses', 'responses'],
  ['anthropic_messages', 'anthropic'],
])

/** These refuse tools on Chat Completions, wherever OpenAI's API is served. */
const RESPONSES_ONLY = /^(gpt-(5\.[6-9]|[6-9])|(gpt|o\d).*-(pro|codex)\b)/
/** Hermes sends these to Azure's Responses route, whatever `api_mode` says. */
const AZURE_RESPONSES = /^(codex|gpt-[5-9]|o[134])/i

export const isAzure = (url: string, provider: Provider) =>
  provider.id === 'azure-foundry' || /\.(openai|cognitiveservices|ai)\.azure\.com$/.test(originOf(url) ?? '')

/** Several providers offer a second protocol under another path. */
function protocolAt(url: string, provider: Provider): Protocol {
  if (/[^/]\/anthropic(\/v1)?$|^https:\/\/api\.kimi\.com\/coding$/.test(url)) return 'anthropic'
  if (originOf(url) === 'https://api.mistral.ai') return 'mistral'
  const owner = ownerOf(url)
  if (owner?.id === 'openai-api' || owner?.id === 'xai') return 'responses'
  if (url.endsWith('/openai') || owner?.baseUrl.endsWith('/anthropic')) return 'openai'
  return (owner ?? provider).protocol
}

export function protocolOf(server: {
  provider: Provider
  baseUrl: string
  model: string
  apiMode?: string
}): Protocol {
  const { provider, baseUrl, model, apiMode } = server
  if (isCloud(provider)) return provider.protocol
  const usual = protocolAt(baseUrl, provider)
  const asked = apiMode ? API_MODES.get(apiMode) : usual
  if (!asked) throw failure('apiModeUnsupported', { mode: apiMode ?? '' })

  if (isAzure(baseUrl, provider) && asked !== 'anthropic')
    return asked === 'responses' || AZURE_RESPONSES.test(model) ? 'azure' : 'openai'
  if (asked !== 'openai') return asked
  // Hermes files these two under chat_completions.
  if (usual === 'gemini' || usual === 'mistral') return usual
  const isOpenAi = (ownerOf(baseUrl) ?? provider).id === 'openai-api'
  return isOpenAi && RESPONSES_ONLY.test(model) ? 'responses' : 'openai'
}

/** Anthropic's address is written without its version; so, often, is a local server's. */
export function apiRoot({ protocol, baseUrl }: { protocol: Protocol; baseUrl: string }): string {
  if (protocol === 'gemini') return /\/v\d\w*$/.test(baseUrl) ? baseUrl : `${baseUrl}/v1beta`
  if (protocol === 'bedrock' || protocol === 'vertex') return baseUrl
  if (/\.azure\.com(\/openai)?$/.test(baseUrl)) return `${originOf(baseUrl)}/openai/v1`
  const lacksVersion =
    protocol === 'anthropic' ? !baseUrl.endsWith('/v1') : URL.parse(baseUrl)?.pathname === '/'
  return lacksVersion ? `${baseUrl}/v1` : baseUrl
}
