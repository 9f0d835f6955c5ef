import { availableParallelism } from 'node:os'
import type { Config } from '#shared/config'

/** `talaria.local` in config.yaml. */
export interface LocalOptions {
  gpu: boolean
  /** The cap on evaluated prefixes on disk. Zero keeps none. */
  cacheBytes: number
  temperature: number
  threads: number
}

export function localOptions({ talaria: { local } }: Config): LocalOptions {
  const { gpu, cache_mb, temperature, threads } = local
  return { gpu, cacheBytes: cache_mb * 1e6, temperature, threads: threads || availableParallelism() }
}
