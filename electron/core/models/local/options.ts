import { availableParallelism } from 'node:os'
import { CONFIG_DEFAULTS, countOf, switchOf } from '#core/config'
import { textOf, valueAt } from '#shared/lib'

/** `talaria.local` in config.yaml. */
export interface LocalOptions {
  gpu: boolean
  /** The cap on evaluated prefixes on disk. Zero keeps none. */
  cacheBytes: number
  temperature: number
  threads: number
}

export function localOptions(values: unknown): LocalOptions {
  const defaults = CONFIG_DEFAULTS.talaria.local
  const at = (key: keyof typeof defaults) => valueAt(values, ['talaria', 'local', key])
  const number = (key: 'cache_mb' | 'temperature') => {
    const value = Number(textOf(at(key)) || Number.NaN)
    return value >= 0 && Number.isFinite(value) ? value : defaults[key]
  }
  return {
    gpu: switchOf(at('gpu')) ?? defaults.gpu,
    cacheBytes: number('cache_mb') * 1e6,
    temperature: number('temperature'),
    threads: countOf(at('threads')) ?? availableParallelism(),
  }
}
