// What a command has changed in memory, SOUL.md or a skill is put back, and then sent through the gate as the agent's.
import { basename, dirname } from 'node:path'
import {
  isKeyFile,
  loadSettings,
  readEditedFile,
  type FileEdit,
  type Profile,
  type Settings,
} from '#core/config'
import { entriesOf, mergeEntries } from '#core/memory'
import { encodeText, isInside, realOrSame, sameState, type FileState } from '#core/platform'
import { isMainEdit, isNamedIn, loadCatalog, skillFolderOf } from '#core/skills'
import type { Cause, Receipt } from '#shared/changes'
import { textOf } from '#shared/lib'
import { serializeEntries } from '#shared/memory'
import { failure, phrase, problem, problemOf, type Phrase } from '#shared/problems'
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
import { isCheckout } from './checkout.ts'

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
async function netEdits(edits: FileEdit[]): Promise<FileEdit[]> {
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
  const memory = edits.filter(({ subsystem }) => subsystem === 'memory')
  if (memory.length === 0) return [{ kind: 'files', edits }]
  return memory.map((edit) => {
    const step = stepFor(edit)
    const operations = step.kind === 'rewrite' ? asOperations(step) : []
    if (step.kind !== 'rewrite' || operations.length === 0)
      throw failure('commandChangeUnusable', { file: edit.label })
    return { kind: 'memory', target: step.target, operations }
  })
}

async function putBack(profile: Profile, settings: Settings, edits: FileEdit[], target: string) {
  const change: Change = [{ kind: 'files', edits: edits.toReversed().map(reversed) }]
  const expected = plan(change, await diskReader(profile, settings)(change))
  const summary = phrase('changePutBack', { target })
  const request = { change, expected, summary, actor: 'agent', putsBack: true, check() {} } as const
  const { changeId } = await commit(profile, settings, request)
  return changeId === undefined ? [] : [changeId]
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
    const alwaysAsk = !cause || (await mustWait(profile, settings, edits))
    const keys = edits.find(({ path }) => isKeyFile(basename(path)))
    // A waiting record would hold the keys in a form that an export cannot blank.
    if (keys && (alwaysAsk || settings.approval.skills)) throw failure('keysCannotWait', { file: keys.label })
    return await writeAsAgent(profile, changeFor(edits), { ...write, alwaysAsk })
  } catch (error) {
    return refuseAgent(profile, [{ kind: 'files', edits }], problemOf(error), write)
  }
}

/** Where the watch began. */
export interface Mark {
  changeId: number
  at: number
}

/** The change stays on disk, and history has it as the agent's. */
async function leaveInPlace(
  { profile, cause }: Claim,
  ids: number[],
  receipt: Pick<Receipt, 'subsystem' | 'summary' | 'target' | 'problem'>,
) {
  const { target, problem: reason } = receipt
  await claimChanges(profile, ids, false, cause)
  await storeReceipt(profile, {
    ...receipt,
    cause,
    status: 'saved',
    changeId: ids.length === 1 ? ids[0] : undefined,
  })
  return reason
    ? phrase('commandChangeStays', { target, cause: reason })
    : phrase('commandChangeSaved', { target })
}

interface Restored {
  ids: number[]
  edits: FileEdit[]
  target: string
  putBackIds: number[]
}

async function sendOn(
  claim: Claim,
  settings: Settings,
  { ids, edits, target, putBackIds }: Restored,
): Promise<Phrase[]> {
  const outcome = await resubmit(claim, settings, edits)
  const lostSkill = edits.some((edit) => edit.subsystem === 'skills' && isMainEdit(edit) && !edit.after)
  const caveat = lostSkill ? [phrase('commandChangeUncovered', { target })] : []
  if (outcome.status === 'refused') {
    // History keeps the refused text, in case it was the user's own, from another editor.
    await claimChanges(claim.profile, ids, true, claim.cause)
    return [phrase('commandChangeRefused', { target, cause: outcome.problem }), ...caveat]
  }
  await forgetChanges(claim.profile, [...ids, ...putBackIds])
  return [
    phrase(outcome.status === 'waiting' ? 'commandChangeWaits' : 'commandChangeSaved', { target }),
    ...caveat,
  ]
}

/** Resolves to what the model and the user are told of each change since the mark. */
export async function claimKnowledge(claim: Claim, mark: Mark): Promise<Phrase[]> {
  const { profile } = claim
  const changes = await outsideChangesAfter(profile, mark.changeId)
  if (changes.length === 0) return []
  const settings = await loadSettings(profile)
  const told: Phrase[] = []
  for (const { id, summary } of changes.filter(({ files }) => files.length === 0)) {
    const target = textOf(summary.params.files)
    told.push(
      await leaveInPlace(claim, [id], {
        subsystem: 'skills',
        summary,
        target,
        problem: problem('undoNotCopied'),
      }),
    )
  }

  const covered = changes.filter(({ files }) => files.some((edit) => claim.covers(edit)))
  const restored: Restored[] = []
  // All are put back before any is sent on, because two of them may be one file behind a link.
  for (const own of Map.groupBy(covered, ({ files }) => files[0]?.lock).values()) {
    const [ids, recorded] = [own.map(({ id }) => id), own.flatMap(({ files }) => files)]
    const whole: Change = [{ kind: 'files', edits: recorded }]
    const target = targetOf(whole)
    const receipt = { subsystem: subsystemOf(whole), summary: summarize(whole), target }
    try {
      const edits = await netEdits(recorded)
      if (edits.length === 0) await forgetChanges(profile, ids)
      else if (
        (await isCheckout(profile, settings, edits, mark.at)) &&
        !(await mustWait(profile, settings, edits))
      )
        told.push(await leaveInPlace(claim, ids, receipt))
      else
        restored.push({
          ids,
          edits,
          target,
          putBackIds: await putBack(profile, settings, edits, target),
        })
    } catch (error) {
      told.push(await leaveInPlace(claim, ids, { ...receipt, problem: problemOf(error) }))
    }
  }
  for (const change of restored) told.push(...(await sendOn(claim, settings, change)))
  return told
}
