// The block of config.yaml that names the model.
import { countOf, type Settings } from '#core/config'
import { isRecord, recordOf, textOf, valueAt } from '#shared/lib'
import { keyText } from './addresses.ts'

export function hasOwnModel(values: unknown): boolean {
  const own = valueAt(values, ['talaria', 'model'])
  return isRecord(own) ? Object.keys(own).length > 0 : textOf(own) !== ''
}

/** `talaria.model` stands in for `model`, which may be a bare name. */
export function modelBlock(values: unknown) {
  const own = hasOwnModel(values)
  const written = valueAt(values, own ? ['talaria', 'model'] : ['model'])
  const block = isRecord(written) ? written : { default: written }
  const legacy = (key: string) => (own ? undefined : valueAt(values, [key]))
  return {
    model: textOf(block.default) || textOf(block.model) || textOf(block.name),
    provider: (textOf(block.provider) || textOf(legacy('provider'))).toLowerCase() || 'auto',
    baseUrl: textOf(block.base_url) || textOf(block.api_base) || textOf(legacy('base_url')),
    apiMode: textOf(block.api_mode),
    apiKey: keyText(block.api_key),
    keyName: textOf(block.key_env) || textOf(block.api_key_env),
    headers: recordOf(block.default_headers),
    maxTokens: countOf(block.max_tokens),
    contextLength: countOf(block.context_length ?? legacy('context_length')),
    staleSeconds: block.stale_timeout_seconds,
  }
}
export type ModelBlock = ReturnType<typeof modelBlock>

export const modelNameOf = (settings: Settings) => modelBlock(settings.values).model
