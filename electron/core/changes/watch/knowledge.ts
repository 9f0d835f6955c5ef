// What a command has changed in memory, SOUL.md or a skill is put back, and then sent through the gate as the agent's.
import { dirname } from 'node:path'
import { loadSettings, readEditedFile, type FileEdit, type Profile, type Settings } from '#core/config'
import { entriesOf, mergeEntries } from '#core/memory'
import { encodeText, isInside, sameState, type FileState } from '#core/platform'
import { isNamedIn, loadCatalog, realOrSame, skillFolderOf } from '#core/skills'
import type { Cause, Subsystem } from '#shared/changes'
import { textOf } from '#shared/lib'
import { serializeEntries } from '#shared/memory'
import { failure, phrase, problem, problemOf, type Phrase, type Problem } from '#shared/problems'
import { reversed } from '../apply.ts'
import { subsystemOf, type Change, type QueueStep } from '../change.ts'
import { commit } from '../commit.ts'
import { diskReader } from '../disk.ts'
import { refuseAgent, storeReceipt, writeAsAgent, type AgentOutcome } from '../gate.ts'
import { plan } from '../plan.ts'
import { rebaseEdit } from '../rebase.ts'
import { claimChanges, forgetChanges, outsideChangesAfter } from '../record/claims.ts'
import { stepFor } from '../record/outside.ts'
import { asOperations, summarize, targetOf } from '../summary.ts'
import { assertNoneProtected } from '../undo-checks.ts'

/** The changes to one memory file, to SOUL.md or to one skill, which share a lock. */
interface Subject {
  ids: number[]
  /** Oldest first. */
  edits: FileEdit[]
}

export interface Claim {
  profile: Profile
  /** Absent in a profile other than the session's, where nothing is saved unasked. */
  cause?: Cause
  covers(edit: FileEdit): boolean
}

/** `now` without one earlier edit. It throws where a later edit is in the way. */
function without(edit: FileEdit, now: FileState): FileState {
  const step = stepFor(reversed(edit))
  const entries = entriesOf(now)
  if (sameState(now, edit.after)) return edit.before
  if (step.kind !== 'rewrite' || !entries)
    return (rebaseEdit(reversed(edit), now).at(0) ?? reversed(edit)).after
  return { bytes: encodeText(serializeEntries(mergeEntries(step.base, step.entries, entries, edit.label))) }
}

/** The command's part in each file as it is now. What the user has edited since is on both sides. */
async function netEdits({ edits }: Subject): Promise<FileEdit[]> {
  const net: FileEdit[] = []
  for (const own of Map.groupBy(edits, ({ path }) => path).values()) {
    const last = own.reduce((_, edit) => edit)
    const after = await readEditedFile(last)
    const before = own.reduceRight((state, edit) => without(edit, state), after)
    if (!sameState(before, after)) net.push({ ...last, before, after })
  }
  return net
}

/** Memory goes by entries, which Hermes can approve too, and in which the limit and the scan hold. */
function changeFor(edits: FileEdit[]): QueueStep[] {
  const memory = edits.find(({ subsystem }) => subsystem === 'memory')
  if (!memory) return [{ kind: 'files', edits }]
  const step = stepFor(memory)
  const operations = step.kind === 'rewrite' ? asOperations(step) : []
  if (step.kind !== 'rewrite' || operations.length === 0)
    throw failure('commandChangeUnusable', { file: memory.label })
  return [{ kind: 'memory', target: step.target, operations }]
}

async function putBack(profile: Profile, settings: Settings, edits: FileEdit[], target: string) {
  const change: Change = [{ kind: 'files', edits: edits.toReversed().map(reversed) }]
  const expected = plan(change, await diskReader(profile, settings)(change))
  const summary = phrase('changePutBack', { target })
  const request = { change, expected, summary, actor: 'agent', putsBack: true, check() {} } as const
  return (await commit(profile, settings, request)).changeId ?? []
}

async function mustWait(profile: Profile, settings: Settings, edits: FileEdit[]): Promise<boolean> {
  if (edits.some(({ subsystem }) => subsystem === 'soul')) return settings.approval.skills
  const { locked_skills: locked } = settings.config.talaria
  const path = edits[0]?.path ?? profile.dir
  const { skills } = locked.length > 0 ? await loadCatalog(profile, settings, dirname(path)) : { skills: [] }
  const dirs = await Promise.all(
    skills.filter((skill) => isNamedIn(locked, skill)).map(({ dir }) => realOrSame(dir)),
  )
  const paths = await Promise.all(
    edits.map((edit) => realOrSame(edit.before ? edit.path : dirname(edit.path))),
  )
  return (
    paths.some((real) => dirs.some((dir) => isInside(dir, real))) ||
    edits.some((edit) => locked.includes(skillFolderOf(edit)))
  )
}

async function resubmit(
  { profile, cause }: Claim,
  settings: Settings,
  edits: FileEdit[],
): Promise<AgentOutcome> {
  const write = { actor: 'agent', settings, cause } as const
  try {
    await assertNoneProtected(profile, edits)
    return await writeAsAgent(profile, changeFor(edits), {
      ...write,
      alwaysAsk: !cause || (await mustWait(profile, settings, edits)),
    })
  } catch (error) {
    return refuseAgent(profile, [{ kind: 'files', edits }], problemOf(error), write)
  }
}

/** Resolves to what the model and the user are told of each change since `afterId`. */
export async function claimKnowledge(claim: Claim, afterId: number): Promise<Phrase[]> {
  const { profile, cause } = claim
  const changes = await outsideChangesAfter(profile, afterId)
  if (changes.length === 0) return []
  const settings = await loadSettings(profile)
  const told: Phrase[] = []
  async function leaveInPlace(
    ids: number[],
    summary: Phrase,
    target: string,
    subsystem: Subsystem,
    reason: Problem,
  ) {
    await claimChanges(profile, ids, false, cause)
    await storeReceipt(profile, { cause, subsystem, status: 'saved', summary, target, problem: reason })
    told.push(phrase('commandChangeStays', { target, cause: reason }))
  }
  for (const { id, summary, files } of changes)
    if (files.length === 0)
      await leaveInPlace([id], summary, textOf(summary.params.files), 'skills', problem('undoNotCopied'))

  const covered = changes.filter(({ files }) => files.some((edit) => claim.covers(edit)))
  const restored: { ids: number[]; edits: FileEdit[]; target: string; putBackIds: number[] }[] = []
  // All are put back before any is sent on, because two of them may be one file behind a link.
  for (const own of Map.groupBy(covered, ({ files }) => files[0]?.lock).values()) {
    const subject = { ids: own.map(({ id }) => id), edits: own.flatMap(({ files }) => files) }
    const whole: Change = [{ kind: 'files', edits: subject.edits }]
    const target = targetOf(whole)
    try {
      const edits = await netEdits(subject)
      if (edits.length === 0) await forgetChanges(profile, subject.ids)
      else
        restored.push({
          ids: subject.ids,
          edits,
          target,
          putBackIds: [await putBack(profile, settings, edits, target)].flat(),
        })
    } catch (error) {
      await leaveInPlace(subject.ids, summarize(whole), target, subsystemOf(whole), problemOf(error))
    }
  }

  for (const { ids, edits, target, putBackIds } of restored) {
    const outcome = await resubmit(claim, settings, edits)
    if (outcome.status === 'refused') {
      // History keeps the refused text, in case it was the user's own, from another editor.
      await claimChanges(profile, ids, true, cause)
      told.push(phrase('commandChangeRefused', { target, cause: outcome.problem }))
      continue
    }
    await forgetChanges(profile, [...ids, ...putBackIds])
    told.push(phrase(outcome.status === 'waiting' ? 'commandChangeWaits' : 'commandChangeSaved', { target }))
  }
  return told
}
