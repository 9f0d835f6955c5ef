import type { LanguageModelV4 } from '@ai-sdk/provider'
import type { Host } from '../home/host.ts'
import { ownerOf, type Endpoint } from './endpoint.ts'
import { apiRoot, fetchFor } from './transport.ts'

/** Each library is loaded only when its protocol is used. */
export async function connect(host: Host, endpoint: Endpoint): Promise<LanguageModelV4> {
  const { protocol, model, key, headers } = endpoint
  const common = { baseURL: apiRoot(endpoint), headers, fetch: fetchFor(host, endpoint) }

  if (protocol === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic')
    // Given no key at all, the library would take one from the process's environment.
    const auth = key?.name === 'ANTHROPIC_TOKEN' ? { authToken: key.value } : { apiKey: key?.value ?? '' }
    return createAnthropic({ ...common, ...auth }).languageModel(model)
  }

  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible')
  const isOpenAi = ownerOf(endpoint.baseUrl)?.id === 'openai-api'
  return createOpenAICompatible({
    ...common,
    name: 'openaiCompatible',
    apiKey: key?.value,
    includeUsage: true,
    // OpenAI's newer models refuse the older name of this limit; other servers know only that one.
    transformRequestBody: isOpenAi
      ? ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens })
      : undefined,
  }).chatModel(model)
}
