// Why a waiting write is not ready, and whether that may pass.
import { isMove, type EditOperation } from '#core/skills'
import { textOf } from '#shared/lib'
import type { Problem, ProblemCode } from '#shared/problems'
import type { QueueStep } from './change.ts'

/** The files have moved on since the write was asked for. */
const OUTDATED: ReadonlySet<ProblemCode> = new Set<ProblemCode>([
  ...([
    'entryChanged',
    'entryNotFound',
    'entryAmbiguous',
    'overLimit',
    'batchEmpties',
    'nothingToChange',
  ] as const),
  ...(['skillMissing', 'skillAmbiguous', 'skillExists', 'skillFileMissing', 'skillProtected'] as const),
  ...(['skillHoldsOthers', 'skillBlocked', 'skillRefused', 'archiveExempt', 'archiveNotDue'] as const),
  ...(['patchNoMatch', 'patchAmbiguous', 'patchIndentation', 'laterEditCollides'] as const),
])

/** A file that the write depends on cannot be read now, which says nothing against the write. */
const UNREADABLE: ReadonlySet<ProblemCode> = new Set<ProblemCode>([
  ...(['fileUnreadable', 'legacyEncoding', 'danglingLink', 'notAFile'] as const),
  ...(['usageCorrupt', 'jsonCorrupt', 'configSyntax'] as const),
])

export const isUnreadable = ({ code }: Problem) => UNREADABLE.has(code)

/** Whether it comes from the state of the disk. Any other lies in the record, and no edit to the disk mends it. */
export const isStale = (problem: Problem) => OUTDATED.has(problem.code) || isUnreadable(problem)

const skillEdits = (change: QueueStep[]) =>
  change
    .flatMap((step) => (step.kind === 'skills' ? step.operations : []))
    .flatMap((operation) => (isMove(operation) ? [] : [operation]))

const memoryEdits = (change: QueueStep[]) =>
  change.flatMap((step) =>
    step.kind === 'memory' ? step.operations.map((operation) => ({ ...operation, target: step.target })) : [],
  )

/** Whether `earlier` brings the skill, file or text for lack of which `change` fails. */
export function buildsOn(change: QueueStep[], { code }: Problem, earlier: QueueStep[]): boolean {
  if (code === 'entryNotFound' || code === 'entryChanged') {
    return memoryEdits(change).some(({ target, matched_entry, old_text }) => {
      const wanted = textOf(matched_entry ?? old_text)
      return (
        wanted &&
        memoryEdits(earlier).some((edit) => edit.target === target && edit.content?.includes(wanted))
      )
    })
  }
  return skillEdits(change).some((edit) => skillEdits(earlier).some((other) => supplies(other, edit, code)))
}

function supplies(earlier: EditOperation, edit: EditOperation, code: ProblemCode): boolean {
  if (earlier.name.split('/').at(-1) !== edit.name.split('/').at(-1)) return false
  if (code === 'skillMissing') return earlier.action === 'create'
  if (code === 'skillFileMissing')
    return earlier.action === 'write_file' && earlier.file_path === edit.file_path
  const written = earlier.new_string ?? earlier.file_content ?? earlier.content ?? ''
  // The quotation may lie within what was written, or reach around it.
  const [one, other] = [written.trim(), textOf(edit.old_string)]
  return code === 'patchNoMatch' && one !== '' && (one.includes(other) || other.includes(one))
}
