import type { PendingRef } from '#shared/changes'
import type { MemoryTarget } from '#shared/memory'
import type { Phrase, Problem } from '#shared/problems'

export type Remedy =
  | { action: 'remember' }
  | { action: 'review'; item: PendingRef }
  | { action: 'takeBack'; rejectionId: number }
  | { action: 'makeRoom'; target: MemoryTarget }
  | { action: 'add'; target: MemoryTarget; text: string }
  | { action: 'enable'; target: MemoryTarget }
  | { action: 'openMemory' }
  | { action: 'newSession' }

/** In the order in which they are asked. */
export const CHECKS = ['called', 'pending', 'limit', 'profile', 'enabled', 'session', 'kept'] as const
export type CheckId = (typeof CHECKS)[number]

export interface Answer {
  /** False where this is a reason that the agent forgot. */
  ok: boolean
  finding: Phrase
  remedy?: Remedy
  /** What kept a record from being read. */
  problem?: Problem
}

/** The records that the answers come from. Each is a check only when it cannot be read. */
export type RecordId = 'history' | 'sessions'

export type Check = Answer & { id: CheckId | RecordId }
