// Where every change enters the write path. The user's apply; an agent's apply or queue.
import { basename, dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { loadSettings, type Profile, type Settings } from '#core/config'
import { exists, decodeOrFail } from '#core/platform'
import { readFrontMatter, SKILL_FILE, assetProblem, checkNewDescriptions } from '#core/skills'
import type { Actor, Cause, CheckMark, Finding, Saved, Subsystem, Usage } from '#shared/changes'
import { TARGET_NAMES, type EntryTarget } from '#shared/memory'
import { Failure, failure, logged, phrase, problemOf, type Phrase, type Problem } from '#shared/problems'
import { RULES_FILE, isRulesFile } from '#shared/rules'
import { isQueueStep, subsystemOf, subsystemsOf, type Change, type QueueStep } from './change.ts'
import { commit, type Commit } from './commit.ts'
import { diskReader } from './disk.ts'
import { findingsOf, plan, refusalOf, type Plan } from './plan.ts'
import { enqueue } from './queue.ts'
import { holdFacts } from './record/held.ts'
import { addReceipt, type StoredReceipt } from './record/receipts.ts'
import { summarize, targetOf } from './summary.ts'

export interface UserWrite extends Partial<Pick<Commit, 'actor' | 'cause' | 'pending' | 'undoes'>> {
  summary?: Phrase
  /**
   * What to do when the scan trips. `ask` saves nothing and returns the findings; `accept` saves and
   * trusts the text; `ignore` saves it as it once was, so that it stays out of prefixes.
   */
  onFindings?: 'ask' | 'accept' | 'ignore'
}

export type UserOutcome = Saved & { usage: Usage[]; findings: Finding[] }

/** Applies the user's own change, or throws why not. */
export async function writeAsUser(
  profile: Profile,
  change: Change,
  options: UserWrite = {},
): Promise<UserOutcome> {
  const { onFindings = 'ask', ...details } = options
  const settings = await loadSettings(profile)
  const check = ({ overLimit }: Plan) => {
    if (overLimit) throw new Failure(overLimit)
  }
  const expected = plan(change, await diskReader(profile, settings)(change))
  check(expected)
  const findings = findingsOf(expected)
  if (findings.length > 0 && onFindings === 'ask')
    return { status: 'warning', findings, usage: expected.usage }

  const request = {
    actor: 'user',
    ...details,
    change,
    expected,
    check,
    acknowledged: onFindings === 'accept',
  } as const
  const { changeId, plan: applied } = await commit(profile, settings, request)
  const facts = { usage: applied.usage, findings }
  return changeId === undefined ? { status: 'unchanged', ...facts } : { status: 'saved', changeId, ...facts }
}

export interface AgentWrite {
  actor: Exclude<Actor, 'user' | 'outside'>
  /** As read for this very call: permissions are never taken from when the session began. */
  settings: Settings
  cause?: Cause
  /** Queue it whatever the settings say. */
  alwaysAsk?: boolean
  /** For a drafted skill. Unless its checks passed, it queues. */
  check?: CheckMark
}

export type AgentOutcome =
  | { status: 'saved'; changeId: number }
  | { status: 'unchanged' }
  | { status: 'waiting'; pendingId: string }
  | { status: 'refused'; problem: Problem; held: boolean }

/** Applies, queues or refuses an agent's change, and leaves a receipt of which. It never throws. */
export async function writeAsAgent(
  profile: Profile,
  change: QueueStep[],
  write: AgentWrite,
): Promise<AgentOutcome> {
  let resolved = change
  try {
    assertAgentMay(change, write.settings)
    const expected = plan(change, await diskReader(profile, write.settings)(change))
    resolved = expected.resolved.filter(isQueueStep)
    const outcome = await applyOrQueue(profile, change, expected, write)
    // A saved change got its receipt with its journal entry.
    if (outcome.status !== 'saved') await leaveReceipt(profile, resolved, outcome, write.cause)
    return outcome
  } catch (error) {
    return refuseAgent(profile, resolved, problemOf(error), write)
  }
}

/** Turns a change down with a receipt. A fact that only lacked room is kept. */
export async function refuseAgent(
  profile: Profile,
  change: QueueStep[],
  problem: Problem,
  write: AgentWrite,
): Promise<AgentOutcome> {
  const held = problem.code === 'overLimit' && (await hold(profile, change))
  const outcome = { status: 'refused', problem, held } as const
  await leaveReceipt(profile, change, outcome, write.cause)
  return outcome
}

/** The receipt for a call that was turned down before it made a change at all, as a malformed one is. */
export async function refuseCall(
  profile: Profile,
  subsystem: Subsystem,
  problem: Problem,
  cause: Cause,
): Promise<void> {
  const about = { subsystem, summary: phrase('changeNothing'), target: '' }
  await storeReceipt(profile, { cause, ...about, status: 'refused', problem })
}

async function applyOrQueue(
  profile: Profile,
  change: QueueStep[],
  expected: Plan,
  write: AgentWrite,
): Promise<AgentOutcome> {
  const { actor, settings, cause } = write
  const check = (planned: Plan) => {
    const refusal = refusalOf(planned)
    if (refusal) throw new Failure(refusal)
  }
  check(expected)
  for (const { label, after } of expected.files) {
    const fault =
      after && /\.yaml$/i.test(label) && (await assetProblem(label, decodeOrFail(after.bytes, label).text))
    if (fault) throw new Failure(fault)
  }
  if (expected.files.length === 0) return { status: 'unchanged' }
  if (mustAsk(change, expected, write) || (await mayUnloadRules(expected))) {
    return {
      status: 'waiting',
      pendingId: await enqueue(profile, expected.resolved.filter(isQueueStep), actor, write.check),
    }
  }
  const { changeId } = await commit(profile, settings, { change, expected, actor, cause, check })
  return changeId === undefined ? { status: 'unchanged' } : { status: 'saved', changeId }
}

/** A new name or platform can keep a skill from loading, and its rules with it. */
async function mayUnloadRules({ files }: Plan): Promise<boolean> {
  for (const { path, before, after } of files) {
    if (basename(path) !== SKILL_FILE || !before || !(await exists(join(dirname(path), RULES_FILE)))) continue
    const [was, is] = [before, after].map((state) => {
      const {
        description: _,
        version: __,
        ...rest
      } = readFrontMatter(decodeOrFail(state?.bytes ?? new Uint8Array(), path).text).fields
      return rest
    })
    if (!isDeepStrictEqual(was, is)) return true
  }
  return false
}

function mustAsk(
  change: QueueStep[],
  { locked, shared, files }: Plan,
  { actor, settings, alwaysAsk, check }: AgentWrite,
): boolean {
  const forgets = change.some(
    (step) => step.kind === 'memory' && step.operations.some(({ action }) => action !== 'add'),
  )
  const gated = subsystemsOf(change).some((subsystem) => settings.approval[subsystem])
  const unproven = check !== undefined && check.status !== 'passed'
  return (
    alwaysAsk === true ||
    gated ||
    locked ||
    files.some(({ label }) => isRulesFile(label)) ||
    unproven ||
    (actor === 'background_review' && (forgets || shared))
  )
}

/** The rules for an agent's change that do not depend on the files. */
export function assertAgentMay(change: QueueStep[], settings: Settings): void {
  for (const step of change) {
    if (step.kind === 'skills') checkNewDescriptions(step.operations)
    else if (step.kind === 'memory') assertEnabled(step.target, settings)
  }
}

/** Notes go with MEMORY.md. */
export function assertEnabled(target: EntryTarget, settings: Settings): void {
  const key = target === 'user' ? 'user_profile_enabled' : 'memory_enabled'
  if (!settings.config.memory[key]) throw failure('memoryDisabled', { file: TARGET_NAMES[target], key })
}

/** Keeps the facts that did not fit. Returns whether it could. */
function hold(profile: Profile, change: QueueStep[]): Promise<boolean> {
  const at = profile.host.now()
  const facts = change.flatMap((step) => {
    if (step.kind !== 'memory' || step.target === 'notes') return []
    const { target } = step
    return step.operations.flatMap(({ content, matched_entry }) =>
      content ? [{ at, target, content, replaces: matched_entry ?? null }] : [],
    )
  })
  return holdFacts(profile, facts).then(() => facts.length > 0, logged('holding a fact', false))
}

async function leaveReceipt(
  profile: Profile,
  change: Change,
  outcome: AgentOutcome,
  cause?: Cause,
): Promise<void> {
  const about = { subsystem: subsystemOf(change), summary: summarize(change), target: targetOf(change) }
  await storeReceipt(profile, { cause, ...about, ...outcome })
}

/** The outcome stands even if history.db cannot take note of it; the tool's reply still tells it. */
export const storeReceipt = (profile: Profile, receipt: Omit<StoredReceipt, 'at'>) =>
  addReceipt(profile, { at: profile.host.now(), ...receipt }).catch(logged('storing a receipt'))
