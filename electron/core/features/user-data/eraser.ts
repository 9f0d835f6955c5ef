import type { Profile } from '#core/config'
import type { Holder } from '#shared/erase'

/** `find` changes nothing, and reports what `erase` would do. */
export type Mode = 'find' | 'erase'

export interface Findings {
  erasable?: Holder[]
  remaining?: Holder[]
  sessionIds?: string[]
  longerWords?: string[]
}

export type Eraser = (profile: Profile, text: string, mode: Mode) => Promise<Findings>
