// The models that Talaria offers to run itself, and what both sides know of a download.
import type { Problem } from '#shared/problems'
import type { ModelStatus } from '#shared/profiles'
import { BUILT_IN } from './providers.ts'
import type { ModelChoice } from './setup.ts'

/**
 * Smallest first. Each has plain attention, so that an evaluated prefix can be cut at any token and reused.
 * `bytes` is only for show: a download takes its size and checksum from the hub. `tokenBytes` is what one
 * token of the window takes in memory: layers × key-value heads × 128 × 2 for keys and values × 2 bytes.
 */
export const CATALOGUE = [
  {
    id: 'qwen3-4b',
    name: 'Qwen3 4B Instruct',
    repo: 'unsloth/Qwen3-4B-Instruct-2507-GGUF',
    file: 'Qwen3-4B-Instruct-2507-Q4_K_M.gguf',
    licence: 'Apache-2.0',
    bytes: 2_497_281_120,
    tokenBytes: 36 * 8 * 512,
  },
  {
    id: 'qwen3-8b',
    name: 'Qwen3 8B',
    repo: 'Qwen/Qwen3-8B-GGUF',
    file: 'Qwen3-8B-Q4_K_M.gguf',
    licence: 'Apache-2.0',
    bytes: 5_027_783_488,
    tokenBytes: 36 * 8 * 512,
  },
  {
    id: 'qwen3-30b',
    name: 'Qwen3 30B-A3B Instruct',
    repo: 'unsloth/Qwen3-30B-A3B-Instruct-2507-GGUF',
    file: 'Qwen3-30B-A3B-Instruct-2507-Q4_K_M.gguf',
    licence: 'Apache-2.0',
    bytes: 18_556_686_752,
    tokenBytes: 48 * 4 * 512,
  },
] as const

export type CatalogueId = (typeof CATALOGUE)[number]['id']

export const catalogued = (name: string) => CATALOGUE.find(({ id }) => id === name.trim().toLowerCase())

/** The rest is for the system, Talaria and the user's other programs. */
const USABLE_MEMORY = 0.7

export interface Offer {
  id: CatalogueId
  licence: string
  /** The weights and the window together. */
  memoryBytes: number
  fits: boolean
  recommended: boolean
}

/** The largest model that fits is recommended, or else the smallest. */
export function offersFor(machineBytes: number, window: number) {
  const sized = CATALOGUE.map((model) => {
    const memoryBytes = model.bytes + model.tokenBytes * window
    return { ...model, memoryBytes, fits: memoryBytes <= USABLE_MEMORY * machineBytes }
  })
  const best = sized.findLast(({ fits }) => fits) ?? sized[0]
  return sized.map((model) => ({ ...model, recommended: model === best }))
}

/** A model on offer, or a file in the models folder, whole or in part. */
export interface LocalModel {
  file: string
  name: string
  state: 'absent' | 'partial' | 'installed'
  bytes: number
  /** How much of it is on disk. */
  received: number
  /** What to download, if that is known. */
  source?: string
  offer?: Offer
  /** The profiles whose model it is. */
  usedBy: string[]
}

export interface LocalOverview {
  folder: string
  machineBytes: number
  models: LocalModel[]
  /** The profile's model, if that is a built-in one. `file` is set if it belongs in the models folder. */
  chosen?: { model: string; path: string; file?: string }
  /** The profile's model when it is not the built-in one. */
  otherwise: ModelStatus
  gpu: boolean
  cacheBytes: number
}

export interface DownloadProgress {
  phase: 'connecting' | 'downloading' | 'retrying' | 'verifying'
  done: number
  total: number
  bytesPerSecond?: number
}

/** A download started from the window. `problem` is set once it has failed. */
export interface Download extends DownloadProgress {
  file: string
  source: string
  problem?: Problem
}

export interface LocalServer {
  provider: string
  name: string
  baseUrl: string
  running: boolean
  models: string[]
  /** Set when the server responds but does not list its models. */
  problem?: Problem
}

export const percentOf = ({ done, total }: Pick<DownloadProgress, 'done' | 'total'>) =>
  total > 0 ? Math.floor((100 * done) / total) : 0

export const secondsLeft = ({ done, total, bytesPerSecond }: DownloadProgress) =>
  bytesPerSecond ? Math.ceil((total - done) / bytesPerSecond) : undefined

function inUnit(amount: number, unit: string, language: string, maximumFractionDigits: number): string {
  return new Intl.NumberFormat(language, { style: 'unit', unit, maximumFractionDigits }).format(amount)
}

/** In decimal units, as the hub shows them. */
export function formatBytes(bytes: number, language = 'en'): string {
  if (bytes >= 999.5e6) return inUnit(bytes / 1e9, 'gigabyte', language, 1)
  if (bytes >= 999.5e3) return inUnit(bytes / 1e6, 'megabyte', language, bytes < 1e7 ? 1 : 0)
  return inUnit(Math.ceil(bytes / 1e3), 'kilobyte', language, 0)
}

export function formatSeconds(seconds: number, language = 'en'): string {
  if (seconds >= 5400) return inUnit(seconds / 3600, 'hour', language, 1)
  return seconds >= 60 ? inUnit(seconds / 60, 'minute', language, 0) : inUnit(seconds, 'second', language, 0)
}

/** A built-in model may be named by a long path; its file's name says enough. */
export const modelLabel = ({ provider, model }: ModelChoice) =>
  provider === BUILT_IN.id ? model.replace(/^.*[/\\]/, '') : model
