import type { Steering, TurnEnd, TurnRequest, TurnResult } from '#core/agent'
import type { Receipt } from '#shared/changes'
import type { BackgroundReview, Session } from '#shared/chat'
import type { Problem } from '#shared/problems'
import type { ShownDiffs } from './approval-commands.ts'

export type Said = Pick<TurnRequest, 'text' | 'attachments' | 'replaces' | 'continueWith'>

export interface ChatOptions
  extends
    Omit<TurnRequest, keyof Said | 'signal' | 'onEvent' | 'runtime' | 'takeSteering'>,
    Partial<Pick<TurnRequest, 'onEvent'>> {
  /** Once it aborts, the turn and its background review stop. */
  closesWith?: AbortSignal
  /** Where to keep which diffs the user has seen, if that must outlive the conversation. */
  shown?: ShownDiffs
  /** Told when a background command starts, prints or ends. */
  onProcesses?(this: void, sessionId: string): void
  /** Told when a turn or other work on the session begins. */
  onWork?(this: void, sessionId: string, ended: Promise<TurnEnd>): void
}

export interface EndedTurn extends TurnResult {
  /** Taken from the journal, so they are true whatever the model claims. */
  receipts: Receipt[]
  /** The warnings that came during the turn. */
  warnings: Problem[]
  /** Steering messages that came too late for the model to get them. */
  unsent: Steering[]
}

/** Neither promise rejects. */
export interface Turn {
  session: Session
  warnings: Problem[]
  ended: Promise<EndedTurn>
  /** The background review that follows, if one is due. */
  reviewed: Promise<(BackgroundReview & { receipts: Receipt[] }) | undefined>
}
