import type { Profile } from '#core/config'
import type { Part, Waiting } from '#core/features/telegram'
import type { ServiceContext } from '../lib/service.ts'
import type { Client } from './client.ts'
import type { Voice } from './voice.ts'

/** The context for handling one message. */
export interface Job {
  profile: Profile
  client: Client
  begin: ServiceContext['begin']
  message: Waiting
  /** The message, and the others of its album. */
  album: Waiting[]
  voice: Voice
  idleMinutes: number
  /** Aborts on /stop, and when the service stops. */
  signal: AbortSignal
  /** Sends something that is not the reply. It never rejects. */
  post(this: void, parts: Part[]): Promise<void>
}
