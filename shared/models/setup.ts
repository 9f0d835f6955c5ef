// What the user sees and enters in choosing a model.
import type { Problem } from '#shared/problems'
import type { Price } from './usage.ts'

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
  /** Where the provider offers a sign-in. `account` is an email address, if it gave one. */
  signIn?: { isSignedIn: boolean; account?: string }
  /** The profile has a key or an address for it. */
  isSetUp: boolean
  /** Why it cannot be used as it stands. */
  problem?: Problem
}

/** Where a key is stored. It never includes the key itself. */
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

export const EFFORTS = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const
/** How hard a model reasons before it answers. */
export type Effort = (typeof EFFORTS)[number]

export interface ModelChoice {
  provider: string
  model: string
  /** The server that it was chosen at, where the provider's name alone does not say. */
  address?: string
  effort?: Effort
}

/** What is known of a model before it is asked. */
export interface ModelFacts {
  /** The efforts that it can be asked for. None, if it does not reason. */
  efforts: Effort[]
  /** The supported effort closest to the one that config.yaml or the choice asks for. */
  effort?: Effort
  price?: Price
}

export interface ConnectionTest {
  ms: number
  /** Whether the model made the requested tool call. A model that does not can still chat. */
  calledTool: boolean
}
