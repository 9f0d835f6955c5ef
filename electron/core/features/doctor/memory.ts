// Diagnoses a forgotten fact from the journal and the disk, without asking the model.
import { listPending, listReceipts, listRejections } from '#core/changes'
import { listProfiles, loadSettings, type Profile } from '#core/config'
import { listRemoved, memoryOverview, noteList } from '#core/features/memory-editor'
import { appliesIn, currentMemoryFiles, excerpt } from '#core/memory'
import type { PendingItem, Receipt, Rejection } from '#shared/changes'
import type { Session } from '#shared/chat'
import { matchesQuery, textOf } from '#shared/lib'
import {
  keyWords,
  MEMORY_FILE_NAMES,
  MEMORY_TARGETS,
  parseNote,
  shareFound,
  TARGET_NAMES,
  type EntryTarget,
  type MemoryTarget,
} from '#shared/memory'
import {
  CHECKS,
  type Answer,
  type Check,
  type CheckId,
  type ListedNote,
  type MemoryOverview,
  type RecordId,
  type Remedy,
  type RemovedEntry,
} from '#shared/memory-editor'
import { attempt, logged, phrase, type Phrase, type PhraseCode, type Problem } from '#shared/problems'
import { finder } from '#shared/ranking'
import { sessionToExamine } from './session.ts'

interface Placed {
  target: MemoryTarget
  text: string
}

/** Everything here is already narrowed to what matches the user's words. */
interface Evidence extends MemoryOverview {
  hasQuery: boolean
  saved: Placed[]
  /** The best matching note. */
  note?: ListedNote & { appliesInSession: boolean }
  recallIsOn: boolean
  noteProblems: Problem[]
  receipts: Receipt[]
  pending: PendingItem[]
  rejections: Rejection[]
  removed: RemovedEntry[]
  elsewhere: (Placed & { profile: string })[]
  pendingElsewhere: PendingItem[]
  session?: Session
}

const fine = (finding: Phrase): Answer => ({ ok: true, finding })
const fault = (finding: Phrase, remedy: Remedy): Answer => ({ ok: false, finding, remedy })
const about = ({ target, text }: { target: EntryTarget; text: string }) => ({
  file: TARGET_NAMES[target],
  text: excerpt(text),
})

const QUESTIONS: Record<CheckId, (evidence: Evidence) => Answer> = {
  called({
    saved: [saved],
    note,
    hasQuery,
    receipts,
    pending,
    rejections,
    removed,
    held,
    elsewhere,
    pendingElsewhere,
  }) {
    if (saved && hasQuery) return fine(phrase('doctorSaved', about(saved)))
    if (note?.folder && !note.appliesInSession)
      return fault(phrase('doctorNoteElsewhere', { text: excerpt(note.text), folder: note.folder }), {
        action: 'openMemory',
      })
    if (note) return fine(phrase('doctorInNotes', { text: excerpt(note.text) }))
    const last = receipts.at(-1)
    if (last?.problem && last.problem.code !== 'overLimit' && last.problem.code !== 'memoryDisabled') {
      return fault(phrase('doctorRefused', { cause: last.problem }), { action: 'remember' })
    }
    if (saved || [receipts, pending, rejections, removed, held].some((traces) => traces.length > 0))
      return fine(phrase('doctorCalled'))
    if (hasQuery && elsewhere.length + pendingElsewhere.length > 0)
      return fine(phrase('doctorCalledElsewhere'))
    return fault(phrase(hasQuery ? 'doctorNothingMatches' : 'doctorNotCalled'), { action: 'remember' })
  },

  pending({ pending, rejections: [rejection], saved, hasQuery }) {
    const [item] = pending
    if (item) {
      const { profile, subsystem, id } = item
      const finding = phrase('doctorPending', { writes: pending.length, text: excerpt(item.summary.message) })
      return fault(finding, { action: 'review', item: { profile, subsystem, id } })
    }
    if (!rejection || !hasQuery || saved.length > 0) return fine(phrase('doctorNonePending'))
    return fault(phrase('doctorRejected'), { action: 'takeBack', rejectionId: rejection.id })
  },

  limit({ held: [fact], receipts, saved }) {
    if (fact) {
      const finding = phrase('doctorHeld', about({ target: fact.target, text: fact.content }))
      return fault(finding, { action: 'makeRoom', target: fact.target })
    }
    const cause = receipts.at(-1)?.problem
    if (cause?.code !== 'overLimit' || saved.length > 0) return fine(phrase('doctorHadRoom'))
    const target = cause.params.file === MEMORY_FILE_NAMES.user ? 'user' : 'memory'
    return fault(phrase('doctorRefused', { cause }), { action: 'makeRoom', target })
  },

  profile({ elsewhere: [found], pendingElsewhere: [waiting], saved, hasQuery }) {
    if (!hasQuery) return fine(phrase('doctorNeedsWords'))
    if (saved.length > 0) return fine(phrase('doctorThisProfile'))
    if (waiting && !found) {
      const { profile, subsystem, id, summary } = waiting
      const finding = phrase('doctorPendingElsewhere', { profile, text: excerpt(summary.message) })
      return fault(finding, { action: 'review', item: { profile, subsystem, id } })
    }
    if (!found) return fine(phrase('doctorNoOtherProfile'))
    const { profile, target, text } = found
    return fault(phrase('doctorOtherProfile', { profile, ...about(found) }), { action: 'add', target, text })
  },

  enabled({ files, saved, hasQuery, note, recallIsOn, noteProblems: [unread] }) {
    if (unread && saved.length === 0)
      return fault(phrase('verbatim', { text: unread }), { action: 'openMemory' })
    if (note && saved.length === 0 && !recallIsOn)
      return fault(phrase('doctorRecallOff'), { action: 'openMemory' })
    const targets = hasQuery && saved.length > 0 ? saved.map(({ target }) => target) : MEMORY_TARGETS
    for (const target of targets) {
      const { enabled, problem } = files[target]
      if (problem) return fault(phrase('verbatim', { text: problem }), { action: 'openMemory' })
      if (!enabled)
        return fault(phrase('doctorDisabled', { file: MEMORY_FILE_NAMES[target] }), {
          action: 'enable',
          target,
        })
    }
    return fine(phrase('doctorEnabled'))
  },

  session({ session, saved, files, withheld }) {
    if (!session) return fine(phrase('doctorNoSession'))
    const name = session.title || session.id
    const remedy = { action: 'newSession' } as const
    if (session.ignoreRules) return fault(phrase('doctorIgnoredRules', { name }), remedy)
    const missed = saved.find(
      ({ target, text }) =>
        files[target].enabled &&
        !withheld.some(({ entry }) => entry === text) &&
        !session.snapshot[target]?.includes(text),
    )
    if (missed) return fault(phrase('doctorSessionOlder', { name, ...about(missed) }), remedy)
    return fine(phrase('doctorSessionCurrent', { name }))
  },

  kept({ saved, withheld, removed: [removed], hasQuery, note }) {
    if (note?.findings)
      return fault(phrase('doctorWithheld', about({ target: 'notes', text: note.text })), {
        action: 'openMemory',
      })
    const flagged = saved.find(({ text }) => withheld.some(({ entry }) => entry === text))
    if (flagged) return fault(phrase('doctorWithheld', about(flagged)), { action: 'openMemory' })
    if (!removed || !hasQuery || note || saved.length > 0) return fine(phrase('doctorKept'))
    return fault(phrase('doctorRemoved', about(removed)), {
      action: 'add',
      target: removed.target === 'notes' ? 'memory' : removed.target,
      text: parseNote(removed.text).text,
    })
  },
}

/** Findings that rely on an empty record, and so do not hold if that record is unreadable. */
const RESTS_ON: Partial<Record<PhraseCode, RecordId>> = {
  doctorNotCalled: 'history',
  doctorNothingMatches: 'history',
  doctorHadRoom: 'history',
  doctorKept: 'history',
  doctorNoSession: 'sessions',
}

/** `query` is some words of the lost fact; without any, memory is checked as a whole. */
export async function diagnose(profile: Profile, query: string, sessionId?: string): Promise<Check[]> {
  const matches = (text: string) => matchesQuery(text, query) || shareFound(keyWords(query), text) === 1
  const concerns = ({ subsystem, summary }: Pick<Receipt, 'subsystem' | 'summary'>) =>
    subsystem === 'memory' && matches(textOf(summary.params.text))
  const placedIn = (files: MemoryOverview['files']) =>
    MEMORY_TARGETS.flatMap((target) =>
      files[target].entries.filter(matches).map((text) => ({ target, text })),
    )

  const elsewhere: Evidence['elsewhere'] = []
  const pendingElsewhere: PendingItem[] = []
  for (const other of (await listProfiles(profile.host)).filter(({ id }) => id !== profile.id)) {
    const files = await currentMemoryFiles(other)
    elsewhere.push(...placedIn(files).map((placed) => ({ ...placed, profile: other.id })))
    const waiting = await listPending(other, 'memory').catch(logged('reading another profile’s queue', []))
    pendingElsewhere.push(...waiting.filter(concerns))
  }
  const overview = await memoryOverview(profile)
  const session = await sessionToExamine(profile, sessionId)
  const { notes, problems: noteProblems } = await noteList(profile)
  const [found] = query.trim()
    ? finder(notes, ({ text }) => ({ name: '', text }))(query).filter(({ text }) => matches(text))
    : []
  const cwd = session.ok && session.value?.cwd
  const note = found && { ...found, appliesInSession: !cwd || (await appliesIn(profile, cwd))(found) }
  const recallIsOn = (await loadSettings(profile)).config.talaria.auto_recall
  const history = await attempt(async () => ({
    receipts: (await listReceipts(profile)).filter(concerns),
    rejections: (await listRejections(profile)).filter(concerns),
    removed: (await listRemoved(profile)).filter(({ text }) => matches(text)),
  }))
  const evidence: Evidence = {
    ...overview,
    hasQuery: query.trim() !== '',
    saved: placedIn(overview.files),
    held: overview.held.filter(({ content }) => matches(content)),
    pending: (await listPending(profile, 'memory')).filter(concerns),
    ...(history.ok ? history.value : { receipts: [], rejections: [], removed: [] }),
    elsewhere,
    pendingElsewhere,
    note,
    noteProblems,
    recallIsOn,
    session: session.ok ? session.value : undefined,
  }

  const records = { history, sessions: session }
  const unreadable = (['history', 'sessions'] as const).flatMap((id): Check[] => {
    const read = records[id]
    return read.ok
      ? []
      : [{ id, ok: false, finding: phrase('verbatim', { text: read.problem }), problem: read.problem }]
  })
  const answers = CHECKS.map((id): Check => {
    const answer = QUESTIONS[id](evidence)
    const source = RESTS_ON[answer.finding.code]
    const read = source && records[source]
    return { id, ...(read?.ok === false ? fine(phrase('doctorUnchecked', { cause: read.problem })) : answer) }
  })
  return [...unreadable, ...answers]
}
