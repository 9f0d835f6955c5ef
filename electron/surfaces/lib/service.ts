// What a surface that runs unattended is given, and what it must offer.
import type { Profile, Settings } from '#core/config'
import type { ChatOptions, Said, Turn } from '#core/conversation'
import type { ServiceState } from '#shared/gateway'
import type { Phrase, Problem } from '#shared/problems'

export type ServiceTurn = Omit<ChatOptions, 'source' | 'ask' | 'yolo'> & Said & { signal?: AbortSignal }

export interface ServiceContext {
  profile: Profile
  /** Aborts when the service must stop. Its turns stop with it. */
  signal: AbortSignal
  /** Sends one message in a conversation of its own, which ends with the turn and its background review. */
  begin(this: void, request: ServiceTurn): Promise<Turn>
  report(this: void, state: ServiceState): void
  /** A line for the gateway's log. It must hold no key, and none of what was said. */
  log(this: void, entry: Phrase | Problem): void
  /** Something that the user should hear of at once. The window notifies. */
  alert(this: void, title: Phrase, problem: Problem): void
}

export interface Service<Config = unknown> {
  /** The settings that it reads at start; a change restarts it. Throws a `Failure` if they are invalid. */
  configure(settings: Settings): Config
  /** Resolves once the signal has aborted and all is closed. It rejects with a `Failure` if it cannot go on. */
  run(context: ServiceContext, config: Config): Promise<void>
}
