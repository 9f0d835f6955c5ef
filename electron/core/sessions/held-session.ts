import type { Profile } from '#core/config'
import type { Message, Session, StoredMessage, TurnEvent } from '#shared/chat'

/** A session that this process alone may write to, until `release`. */
export interface HeldSession {
  profile: Profile
  session: Session
  /** Grows as messages are recorded. */
  history: StoredMessage[]
  signal: AbortSignal
  emit(this: void, event: TurnEvent): void
  record(this: void, message: Message): Promise<void>
  /** Replaces the last message, which the model must not have been sent yet. */
  amend(this: void, message: StoredMessage): Promise<void>
  /** Records a user's message in place of an earlier one, which is set aside with all that followed it. */
  replace(this: void, replaced: number, message: Message): Promise<void>
  release(this: void): Promise<void>
}
