import type { FileEdit } from '#core/config'
import {
  applyOperations,
  mergeEntries,
  planEntries,
  planNotes,
  scanText,
  type MemoryOnDisk,
} from '#core/memory'
import { isInside } from '#core/platform'
import { isNamedIn, planSkills, type SkillTarget } from '#core/skills'
import type { Finding, Usage } from '#shared/changes'
import { assertNever } from '#shared/lib'
import { cleanEntry, entriesNotIn, TARGET_NAMES, type EntryTarget, type MemoryTarget } from '#shared/memory'
import { failure, Failure, phrase, problem, type Problem } from '#shared/problems'
import { placeOf, type SkillFinding } from '#shared/skills'
import type { Change, Step } from './change.ts'
import { newDangers } from './dangers.ts'
import type { Disk } from './disk.ts'
import { rebaseEdit } from './rebase.ts'

export interface Plan {
  /** In the order of writing. Empty if the change changes nothing. */
  files: FileEdit[]
  usage: Usage[]
  /** The new memory entries that trip the scan. */
  flagged: { entry: string; findings: Finding[] }[]
  /** The dangerous patterns that it brings into skills. */
  dangers: SkillFinding[]
  /** Whether the gravest of those refuse an agent's change. */
  guarded: boolean
  /** It touches a skill that the user has locked. */
  locked: boolean
  /** It touches a skill that lives outside the profile, where others may rely on it. */
  shared: boolean
  overLimit?: Problem
  /** The change, tied to the entries and skills that it found. This is what gets queued. */
  resolved: Change
}

/** What a change would do. Pure. It throws a `Failure` if the change does not apply. */
export function plan(change: Change, disk: Disk): Plan {
  const entries = new Map<EntryTarget, string[]>()
  const files: FileEdit[] = []
  const entriesNow = (target: EntryTarget) =>
    entries.get(target) ??
    (target === 'notes' ? (disk.notes?.entries ?? []) : readable(disk, target).file.entries)

  const resolved = change.map((step): Step => {
    switch (step.kind) {
      case 'memory': {
        const file = TARGET_NAMES[step.target]
        const before = entriesNow(step.target)
        const result = applyOperations(before, step.operations, file)
        const isBatch = step.target !== 'notes' && change.length === 1 && step.operations.length > 1
        if (isBatch && before.length > 0 && result.entries.length === 0)
          throw failure('batchEmpties', { file })
        entries.set(step.target, result.entries)
        return { ...step, operations: result.resolved }
      }
      case 'rewrite':
        entries.set(
          step.target,
          mergeEntries(
            step.base,
            [...new Set(step.entries.map(cleanEntry))].filter(Boolean),
            entriesNow(step.target),
            TARGET_NAMES[step.target],
          ),
        )
        return step
      case 'skills': {
        const targets = disk.skills.get(step) ?? []
        files.push(...planSkills(step.operations, targets))
        const operations = step.operations.map((op, index) => ({
          ...op,
          name: targets[index]?.queueName ?? op.name,
        }))
        // Without a project's skill in it, the step means the same from any folder, and to Hermes.
        const project = targets.some(({ skill }) => skill?.source === 'project') ? step.project : undefined
        return { ...step, operations, project }
      }
      case 'files':
        files.push(...step.edits.flatMap((edit) => rebaseEdit(edit, disk.files.get(edit.path) ?? null)))
        return step
      default:
        return assertNever(step)
    }
  })

  const last = new Map(files.map((edit) => [edit.path, edit]))
  const overwritten = files.find((edit) => last.get(edit.path) !== edit)
  if (overwritten) throw failure('batchOverwrites', { file: overwritten.label })

  // What grows is written before what shrinks, so a kill in between can double a text but not lose it.
  const memory = [...entries]
    .flatMap(([target, after]) => (target === 'notes' ? [] : planEntries(readable(disk, target), after)))
    .toSorted((a, b) => b.usage.after - b.usage.before - (a.usage.after - a.usage.before))
  const notes = disk.notes ? planNotes(disk.notes, entriesNow('notes')) : []
  const [notesFirst, notesLast] =
    entriesNow('notes').length < (disk.notes?.entries.length ?? 0) ? [[], notes] : [notes, []]
  const known = [
    ...[...disk.memory.values()].flatMap(({ file }) => file.entries),
    ...(disk.notes?.entries ?? []),
  ]
  const { locked, guarded } = disk.rules
  const targets = [...disk.skills.values()].flat()
  return {
    dangers: newDangers(files.filter(({ subsystem }) => subsystem === 'skills')),
    guarded,
    locked: targets.some((target) => isLocked(target, locked)),
    shared: targets.some(({ skill }) => skill?.source === 'project' || skill?.source === 'external'),
    files: [...files, ...notesFirst, ...memory.flatMap(({ edit }) => edit ?? []), ...notesLast],
    usage: memory.map(({ usage }) => usage),
    flagged: entriesNotIn([...entries.values()].flat(), known)
      .map((entry) => ({ entry, findings: scanText(entry) }))
      .filter(({ findings }) => findings.length > 0),
    overLimit: memory.find(({ overLimit }) => overLimit)?.overLimit,
    resolved,
  }
}

/** A new skill in the folder of a locked one adds files to it. */
function isLocked({ name, dir, skill, neighbours }: SkillTarget, locked: readonly string[]): boolean {
  if (skill) return isNamedIn(locked, skill)
  return (
    locked.includes(name) || neighbours.some((other) => isNamedIn(locked, other) && isInside(other.dir, dir))
  )
}

function readable(disk: Disk, target: MemoryTarget): MemoryOnDisk {
  const memory = disk.memory.get(target)
  if (!memory) throw new Error(`${target} was not read for this change`)
  if (memory.file.problem) throw new Failure(memory.file.problem)
  return memory
}

export function dangerFinding(found: SkillFinding): Finding {
  return { kind: 'danger', reason: phrase('dangerAt', { place: placeOf(found), reason: found.reason }) }
}

/** What the user is warned of before their own text is saved. */
export function findingsOf({ flagged, dangers }: Plan): Finding[] {
  const grave = dangers.filter(({ severity }) => severity === 'critical')
  return [...flagged.flatMap(({ findings }) => findings), ...grave.map(dangerFinding)]
}

/** Why a plan may not be applied for an agent, if there is a reason. */
export function refusalOf(planned: Plan): Problem | undefined {
  const finding = findingsOf(planned).find(({ kind }) => kind !== 'danger' || planned.guarded)
  if (!finding) return planned.overLimit
  return problem(finding.kind === 'danger' ? 'skillRefused' : 'scanRefused', { reason: finding.reason })
}
