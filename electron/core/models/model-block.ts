import type { Settings } from '#core/config'
import type { Config } from '#shared/config'
import { keyText } from './addresses.ts'

/** `talaria.model` stands in for `model`. */
export function modelBlock(config: Config) {
  const block = config.talaria.model ?? config.model
  const legacy = config.talaria.model ? undefined : config
  return {
    model: block.default || block.model || block.name,
    provider: (block.provider || legacy?.provider || 'auto').toLowerCase(),
    baseUrl: block.base_url || block.api_base || legacy?.base_url || '',
    apiMode: block.api_mode,
    apiKey: keyText(block.api_key),
    keyName: block.key_env || block.api_key_env,
    headers: block.default_headers,
    maxTokens: block.max_tokens || undefined,
    contextLength: (block.context_length ?? legacy?.context_length) || undefined,
    staleSeconds: block.stale_timeout_seconds,
  }
}
export type ModelBlock = ReturnType<typeof modelBlock>

export const modelNameOf = (settings: Settings) => modelBlock(settings.config).model
