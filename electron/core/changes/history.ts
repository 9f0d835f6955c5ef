import { setTimeout as sleep } from 'node:timers/promises'
import {
  filedUnder,
  loadSettings,
  loadValidSettings,
  memoryPath,
  soulFile,
  type FileEdit,
  type Profile,
  type Settings,
} from '#core/config'
import { entriesOf, memoryLockPath, noteFileNames, notePlace, readMemory, readNotes } from '#core/memory'
import { exists } from '#core/platform'
import { skillFolders } from '#core/skills'
import type { FileDiff, HistoryEntry, Saved, Subsystem } from '#shared/changes'
import { entriesNotIn, ENTRY_TARGETS, MEMORY_FILE_NAMES, MEMORY_TARGETS, TARGET_NAMES } from '#shared/memory'
import { Failure, failure, logged, phrase, type ProblemCode } from '#shared/problems'
import { reversed } from './apply.ts'
import type { Change } from './change.ts'
import { writeAsUser } from './gate.ts'
import { diffsOf } from './preview.ts'
import { changeById, changesIn } from './record/history.ts'
import { recordOutsideEdits, stepFor } from './record/outside.ts'
import { surveySkills } from './record/skill-survey.ts'
import { recover, unlessBug } from './recover.ts'
import { assertNoneProtected, assertRestorable, assertSkillsStayWhole } from './undo-checks.ts'

const FILL_PAUSE_MS = 25

/** Brings the history of memory and SOUL.md up to date with the disk. */
export async function noticeMemoryEdits(profile: Profile): Promise<void> {
  const memoryFiles = MEMORY_TARGETS.map((target) => {
    const path = memoryPath(profile, target)
    return {
      subsystem: 'memory',
      label: MEMORY_FILE_NAMES[target],
      path,
      lock: memoryLockPath(path),
    } as const
  })
  const notes = (await noteFileNames(profile).catch(logged('listing the notes', []))).map((name) =>
    notePlace(profile, name),
  )
  await recordOutsideEdits(profile, [...memoryFiles, ...notes, soulFile(profile)], profile.host.now())
}

/** The same for skills, whose copy it fills a batch at a time. Resolves to the links among them. */
export async function noticeSkillEdits(profile: Profile, settings: Settings): Promise<string[]> {
  const [roots, capBytes] = [
    await skillFolders(profile, settings),
    settings.config.talaria.skill_copy_mb * 1e6,
  ]
  for (;;) {
    const { isUnfinished, links } = await surveySkills(profile, roots, capBytes, profile.host.now())
    if (!isUnfinished) return links
    // Long enough for a writer that waits for the database to get it.
    await sleep(FILL_PAUSE_MS)
  }
}

/**
 * Finishes what a crash left and records outside edits, before the disk is relied on. On a home that is
 * read-only or locked the files can still be read, and the next write reports what is wrong.
 */
export async function catchUp(profile: Profile, subsystem: Subsystem): Promise<void> {
  if (!(await exists(profile.dir))) return
  try {
    await recover(profile)
    // With the defaults in place of config.yaml, the copy of the external folders would be dropped.
    await (subsystem === 'memory'
      ? noticeMemoryEdits(profile)
      : noticeSkillEdits(profile, await loadValidSettings(profile)))
  } catch (error) {
    unlessBug(error)
  }
}

/** Newest first. */
export async function listHistory(profile: Profile, subsystem: Subsystem): Promise<HistoryEntry[]> {
  await catchUp(profile, subsystem)
  return changesIn(profile, subsystem)
}

async function recordedChange(profile: Profile, id: number | string, subsystem?: Subsystem) {
  const change = /^\d+$/.test(String(id)) ? await changeById(profile, Number(id)) : undefined
  if (
    !change ||
    (subsystem && change.files.length > 0 && !change.files.some((file) => filedUnder(file) === subsystem))
  ) {
    throw failure('changeMissing', { id })
  }
  return change
}

export async function historyDiff(profile: Profile, id: number): Promise<FileDiff[]> {
  return diffsOf((await recordedChange(profile, id)).files)
}

const COLLISIONS: ProblemCode[] = ['entryChanged', 'orderChanged', 'laterEditCollides']

/** Takes one change back and keeps the later ones. The undo is itself a change, and can be undone. */
export async function undo(profile: Profile, id: number | string, subsystem?: Subsystem): Promise<Saved> {
  await recover(profile)
  const { files, summary, undone, actor } = await recordedChange(profile, id, subsystem)
  if (undone) throw failure('alreadyUndone', { id })
  if (files.length === 0) throw failure('undoNotCopied')

  const edits = files.toReversed().map(reversed)
  const steps = edits.map(stepFor)
  // A conversion changes no entry, and its backup may go only if the old bytes come back.
  const isConversion = edits.some((edit, at) => edit.subsystem === 'memory' && steps[at]?.kind === 'files')
  const change: Change = isConversion ? [{ kind: 'files', edits }] : steps
  try {
    // Another program may have made a skill in several steps, which then come back in any order.
    if (actor !== 'outside') await assertSkillsStayWhole(files)
    await assertNoneProtected(profile, edits)
    await assertRestorable(profile, edits)
    const saved = await writeAsUser(profile, change, {
      undoes: Number(id),
      summary: phrase('changeUndo', { summary }),
      onFindings: 'ignore',
    })
    if (saved.status === 'unchanged') await assertNotMoved(profile, files)
    return saved
  } catch (error) {
    if (!(error instanceof Failure) || !COLLISIONS.includes(error.problem.code)) throw error
    throw failure('undoCollides', { cause: error.problem })
  }
}

/** An added entry that is gone from its file may live on in another, where the undo has not reached it. */
async function assertNotMoved(profile: Profile, files: FileEdit[]): Promise<void> {
  const added = files
    .filter(({ subsystem }) => subsystem === 'memory')
    .flatMap(({ before, after }) => entriesNotIn(entriesOf(after) ?? [], entriesOf(before) ?? []))
  const settings = await loadSettings(profile)
  for (const target of ENTRY_TARGETS) {
    const { entries } =
      target === 'notes' ? await readNotes(profile) : (await readMemory(profile, settings, target)).file
    if (entries.some((entry) => added.includes(entry)))
      throw failure('undoMoved', { file: TARGET_NAMES[target] })
  }
}
