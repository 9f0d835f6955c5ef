import type { Phrase, Problem } from '#shared/problems'

export const EXTERNAL_PROVIDERS = ['mem0', 'honcho'] as const
export type ExternalProvider = (typeof EXTERNAL_PROVIDERS)[number]

export const EXTERNAL_PROVIDER_NAMES: Record<ExternalProvider, string> = { mem0: 'Mem0', honcho: 'Honcho' }
export const HOSTED_AT: Record<ExternalProvider, string> = {
  mem0: 'https://api.mem0.ai',
  honcho: 'https://api.honcho.dev',
}
export const RECALL_WAIT_MS = { min: 100, max: 30_000 }

export const externalProviderOf = (name: string) => EXTERNAL_PROVIDERS.find((provider) => provider === name)

/** Where conversations go, and whose they are there. */
export interface Destination {
  provider: ExternalProvider
  address: string
  user: string
  agent: string
  /** Only Honcho has one. */
  workspace?: string
}

/** What consent is given to, and what everything queued is addressed to. */
export const destinationId = ({ provider, address }: Destination) => `${provider} ${address}`
export const isHosted = ({ provider, address }: Destination) => address === HOSTED_AT[provider]

/** What is left out stays as Hermes's files have it. An empty address is the hosted service. */
export interface ExternalDraft {
  provider: ExternalProvider
  address?: string
  user?: string
  key?: string
}

/** All that the user is shown before they are asked. */
export interface ExternalTerms {
  destination: Destination
  sent: Phrase[]
  notes: Phrase[]
  warnings: Phrase[]
}

export interface SyncState {
  unsent: number
  /** How many the provider refused for good. */
  refused: number
  lastSentAt?: number
  /** While something is unsent, when it is tried next. */
  retryAt?: number
  lastError?: { problem: Problem; at: number }
}

export interface ExternalStatus extends SyncState {
  /** `memory.provider`, which may be one that only Hermes runs. */
  provider: string
  state: 'off' | 'needs-consent' | 'on' | 'unusable'
  destination?: Destination
  /** Why it is not on. */
  problem?: Problem
  /** The variable or file that the key comes from. */
  keySource?: string
  waitMs: number
  /** For each provider that may hold something, how to delete it. */
  deletion: Phrase[]
  /** What Hermes's files say of each provider, where they can be read. */
  saved: Partial<Record<ExternalProvider, Destination>>
}

/** The recalled notes that were sent with a message, kept for display. */
export interface Recalled {
  provider: ExternalProvider
  notes: string[]
}
