import type { Profile } from '#core/config'
import type { Message, Session, StoredMessage, TurnEvent } from '#shared/chat'

/** A history that a model answers and adds to. */
export interface Dialogue {
  profile: Profile
  session: Session
  /** Grows as messages are recorded. */
  history: StoredMessage[]
  signal: AbortSignal
  emit(this: void, event: TurnEvent): void
  record(this: void, message: Message): Promise<void>
}

/** A session that this process alone may write to, until `release`. */
export interface HeldSession extends Dialogue {
  /** Replaces the last message, which the model must not have been sent yet. */
  amend(this: void, message: StoredMessage): Promise<void>
  /** Records a user's message in place of an earlier one, which is set aside with all that followed it. */
  replace(this: void, replaced: number, message: Message): Promise<void>
  release(this: void): Promise<void>
}
