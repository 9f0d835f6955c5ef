// What each provider must offer: a reading of Hermes's files for it, and a client.
import type { Profile, Settings } from '#core/config'
import { plainHttpUrl } from '#core/platform'
import type { Destination, ExternalProvider } from '#shared/external-memory'
import { failure } from '#shared/problems'
import type { Request } from './request.ts'

export type JsonFile = Record<string, unknown>

export interface FoundKey {
  value: string
  /** A variable's name, or a file's path. */
  source: string
  /** The address that Hermes would send it to. */
  address: string
}

export interface ProviderConfig {
  destination: Destination
  /** In Hermes's order of precedence. */
  keys: FoundKey[]
  savesTurns: boolean
  reranks: boolean
}

export interface Place {
  profile: Profile
  settings: Settings
  /** The file that was read, or would be written. */
  path: string
}

export interface SaidTurn {
  sessionId: string
  source: string
  at: number
  user: string
  answer: string
}

export interface Entry {
  /** Identifies the entry after its text has been removed. */
  hash: string
  text: string
}

export interface Client {
  /** Sends no conversation. */
  test(): Promise<unknown>
  search(query: string): Promise<string[]>
  addTurn(turn: SaidTurn): Promise<unknown>
  /** Resolves to the provider's ids for it, if it gives any. */
  addEntry(entry: Entry): Promise<string[]>
  removeEntry(hash: string, ids: string[]): Promise<void>
}

export interface Provider {
  keyVariable: string
  /** The file's candidate paths. The first that exists is read, and writes always go to `paths[0]`. */
  paths(profile: Profile): [string, ...string[]]
  read(file: JsonFile, place: Place): ProviderConfig
  /** Throws if the file asks for something that Talaria does not run. */
  assertUsable(file: JsonFile, place: Place, key?: FoundKey): void
  /** Returns the file with these values set. Undefined values are left as they are. */
  edit(file: JsonFile, place: Place, to: { address?: string; user?: string; hasNewKey: boolean }): JsonFile
  headers(destination: Destination, key: string): Record<string, string>
  client(config: Omit<ProviderConfig, 'keys'>, request: Request): Client
}

/** One spelling for each address, so that consent and keys can be tied to it. */
export function addressOf(provider: ExternalProvider, written: string): string {
  const url = plainHttpUrl(written)
  // It is not quoted, as it may hold a password.
  if (!url || url.hash) throw failure('recallAddress')
  const path = url.pathname.replace(/\/+$/, '')
  return url.origin + (provider === 'honcho' ? path.replace(/\/v\d+$/, '') : path)
}
