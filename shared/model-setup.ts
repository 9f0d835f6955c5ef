// What the user sees and enters in choosing a model.
import type { Problem } from './problem.ts'

/** A provider as one profile has it. */
export interface ProviderStatus {
  id: string
  name: string
  /** `named` is an entry of `providers` or `custom_providers`. */
  kind: 'hosted' | 'local' | 'named'
  baseUrl: string
  /** The variable that a new key is saved under. */
  keyName?: string
  hasKey: boolean
  /** The profile has a key or an address for it. */
  isSetUp: boolean
  /** Why it cannot be used as it stands. */
  problem?: Problem
}

/** That a key is there, and where. Never the key. */
export interface StoredKey {
  variable: string
  providerName: string
  /** False if it comes from the environment that Talaria was started in. */
  inFile: boolean
}

/** A model as the user enters it. An empty key means the one already stored for that address. */
export interface ModelDraft {
  provider: string
  baseUrl: string
  model: string
  key: string
}

export interface ModelChoice {
  provider: string
  model: string
}
