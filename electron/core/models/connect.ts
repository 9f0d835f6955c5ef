import type { LanguageModelV4 } from '@ai-sdk/provider'
import type { Host } from '../home/host.ts'
import type { Listener } from '../local/language-model.ts'
import { markChatBody, type CachePlan } from './cache-marks.ts'
import { ownerOf, type Endpoint } from './endpoint.ts'
import { apiRoot, fetchFor, takesBearer } from './transport.ts'

/** Each library is loaded only when its protocol is used. */
export async function connect(
  host: Host,
  endpoint: Endpoint,
  { cache, onBytes, ...listener }: { cache?: CachePlan; onBytes(this: void): void } & Listener,
): Promise<Pick<LanguageModelV4, 'doStream'>> {
  const { protocol, model, key, headers } = endpoint
  if (protocol === 'builtin')
    return (await import('../local/language-model.ts')).builtInModel(host, endpoint, listener)
  const common = { baseURL: apiRoot(endpoint), headers, fetch: fetchFor(host, endpoint, onBytes) }

  if (protocol === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic')
    // Given no key at all, the library would take one from the process's environment.
    const auth = takesBearer(endpoint) ? { authToken: key?.value } : { apiKey: key?.value ?? '' }
    return createAnthropic({ ...common, ...auth }).languageModel(model)
  }

  if (protocol === 'gemini') {
    const { createGoogle } = await import('@ai-sdk/google')
    return createGoogle({ ...common, apiKey: key?.value ?? '' }).languageModel(model.replace(/^google\//, ''))
  }

  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible')
  const isOpenAi = ownerOf(endpoint.baseUrl)?.id === 'openai-api'
  return createOpenAICompatible({
    ...common,
    name: 'openaiCompatible',
    apiKey: key?.value,
    includeUsage: true,
    transformRequestBody: ({ max_tokens, ...body }) => ({
      ...(cache ? markChatBody(body, cache) : body),
      ...endpoint.server?.extraBody,
      // OpenAI's newer models refuse the older name of this limit; other servers know only that one.
      ...(max_tokens !== undefined && { [isOpenAi ? 'max_completion_tokens' : 'max_tokens']: max_tokens }),
    }),
  }).chatModel(model)
}
