import { filedUnder, type FileEdit } from '#core/config'
import type { MemoryOperation } from '#core/memory'
import type { SkillOperation } from '#core/skills'
import type { Subsystem } from '#shared/changes'
import type { EntryTarget } from '#shared/memory'

export interface MemoryStep {
  kind: 'memory'
  target: EntryTarget
  operations: MemoryOperation[]
}

export interface SkillsStep {
  kind: 'skills'
  operations: SkillOperation[]
  /** A folder whose repository's skills the names may mean. */
  project?: string
}

/** The edit from `base` to `entries`, carried over to whatever the file holds by then. */
export interface RewriteStep {
  kind: 'rewrite'
  target: EntryTarget
  base: string[]
  entries: string[]
}

/** Exact bytes, for undo, conversion, edited approvals and what a command has changed. Later edits to a text file are kept. */
export interface FilesStep {
  kind: 'files'
  edits: FileEdit[]
}

/** The steps that can wait in a queue. */
export type QueueStep = MemoryStep | SkillsStep | FilesStep
export type Step = QueueStep | RewriteStep

/** Steps that apply together or not at all. */
export type Change = readonly Step[]

export const isQueueStep = (step: Step): step is QueueStep => step.kind !== 'rewrite'

export function subsystemsOf(change: Change): Subsystem[] {
  const touched = change.flatMap((step): Subsystem[] => {
    if (step.kind === 'files') return step.edits.map(filedUnder)
    return [step.kind === 'skills' ? 'skills' : 'memory']
  })
  return [...new Set(touched)].toSorted()
}

/** A change that touches both is filed under memory. */
export const subsystemOf = (change: Change): Subsystem => subsystemsOf(change)[0] ?? 'memory'
