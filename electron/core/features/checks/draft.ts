// "Save as skill": drafts one from a conversation, tries it, and queues it. It never saves.
import { missingResults } from '#core/agent'
import { writeAsAgent } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { endpointFor } from '#core/models'
import { getSession, listMessages, modelHistory, tokensOf } from '#core/sessions'
import { checksOf, copySkill, isWithheld, loadCatalog } from '#core/skills'
import { prefixTokens, type AssistantMessage, type StoredMessage } from '#shared/chat'
import type { SkillDraft } from '#shared/checks'
import { estimateTokens } from '#shared/lib'
import { totalUsage } from '#shared/models'
import {
  attempt,
  explain,
  Failure,
  failure,
  logged,
  phrase,
  unwrap,
  type Phrase,
  type ProblemCode,
} from '#shared/problems'
import { draftFiles, textOfSkill, type DraftFiles, type Existing } from './draft-files.ts'
import { askOnce, QUESTION, readProposal, revisionOf, type DraftSource } from './draft-question.ts'
import { keepRun } from './results.ts'
import { runChecks, type CheckWork, type SkillBench } from './run.ts'

/** Failures that a retry would not fix. */
const FINAL: ProblemCode[] = ['draftDeclined', 'draftUnchanged']

/** The checks that need no model. The model judges whether the result was right. */
function assertSomethingRan(history: readonly StoredMessage[]): void {
  if (!history.some((message) => message.role === 'assistant' && message.stop === 'done'))
    throw failure('draftNoAnswer')
  const results = history.filter((message) => message.role === 'tool')
  if (results.length > 0 && results.every(({ isError }) => isError)) throw failure('draftNothingWorked')
}

async function readConversation(profile: Profile, sessionId: string) {
  const { prefix, choice, cwd } = await getSession(profile, sessionId)
  const history = await listMessages(profile, sessionId)
  assertSomethingRan(history)
  return { sessionId, prefix, choice, cwd, messages: [...modelHistory(history), ...missingResults(history)] }
}

/** About how many tokens the question would send. */
export async function draftSize(profile: Profile, sessionId: string): Promise<number> {
  const { prefix, messages } = await readConversation(profile, sessionId)
  return messages.reduce(
    (sum, message) => sum + tokensOf(message),
    prefixTokens(prefix) + estimateTokens(QUESTION),
  )
}

async function existingSkill(
  { profile, settings }: SkillBench,
  name: string,
  cwd: string,
): Promise<Existing | undefined> {
  const found = (await loadCatalog(profile, settings, cwd)).resolve(name)
  if (!found.ok && found.problem.code === 'skillMissing') return undefined
  const skill = unwrap(found)
  return isWithheld(skill) ? undefined : { ...(await copySkill(skill)), ref: skill.ref, project: cwd }
}

/** Asks again with the existing skill if the name is taken, and retries once after an invalid answer. */
async function propose(bench: SkillBench, conversation: DraftSource) {
  const replies: AssistantMessage[] = []
  let existing: Existing | undefined
  let correction = ''
  for (;;) {
    // Throws early if the existing checks are invalid, since the model cannot fix those.
    if (existing) checksOf(existing)
    const revision = existing && revisionOf(existing.ref, textOfSkill(existing))
    const reply = await askOnce(
      bench,
      conversation,
      [QUESTION, revision, correction].filter(Boolean).join('\n\n'),
    )
    replies.push(reply)
    const draft = await attempt(async () => {
      const proposal = readProposal(reply)
      if (existing) return draftFiles(bench, proposal, existing)
      existing = await existingSkill(bench, proposal.name, conversation.cwd)
      return existing ? undefined : draftFiles(bench, proposal)
    })
    if (draft.ok) {
      if (draft.value) return { ...draft.value, isEdit: existing !== undefined, replies }
      continue
    }
    if (FINAL.includes(draft.problem.code)) throw new Failure(draft.problem)
    if (correction) throw failure('answerUnusable', { cause: draft.problem })
    correction = `An earlier answer was of no use. ${explain(draft.problem)}`
  }
}

/** Runs the draft's check. A draft whose check cannot run is still queued, marked as unchecked. */
async function tryDraft(bench: SkillBench, draft: DraftFiles): Promise<Pick<SkillDraft, 'check' | 'run'>> {
  const unchecked = (reason: Phrase) => ({ check: { status: 'unchecked' as const, reasons: [reason] } })
  if (draft.checks.length === 0) return unchecked(phrase('checkNoneDrafted'))
  if (draft.isDangerous) return unchecked(phrase('checkTooDangerous'))

  const reasons: Phrase[] = []
  const onResult: CheckWork['onResult'] = (result) => {
    reasons.push(...result.failures.map((reason) => phrase('checkFailedFor', { name: result.name, reason })))
    bench.onResult?.(result)
  }
  const tried = await attempt(() => runChecks({ ...bench, onResult }, draft.skill))
  // A failed check is still a verdict, even if a later one could not run.
  if (!tried.ok && reasons.length === 0)
    return unchecked(phrase('checkCouldNotRun', { cause: tried.problem }))
  return {
    check: {
      status: reasons.length > 0 ? 'failed' : 'passed',
      reasons: draft.statesAnswer ? [...reasons, phrase('checkAnswerStated')] : reasons,
    },
    run: tried.ok ? tried.value : undefined,
  }
}

export async function draftSkill(profile: Profile, sessionId: string, work: CheckWork): Promise<SkillDraft> {
  const conversation = await readConversation(profile, sessionId)
  const settings = await loadSettings(profile)
  const bench = { profile, settings, endpoint: endpointFor(settings, conversation.choice), ...work }
  const { isEdit, replies, ...draft } = await propose(bench, conversation)
  const { step, skill } = draft
  const { check, run } = await tryDraft(bench, draft)
  if (work.signal.aborted) throw failure('checksStopped')

  const outcome = await writeAsAgent(profile, [step], {
    actor: 'agent',
    settings: await loadSettings(profile),
    alwaysAsk: true,
    check,
  })
  if (outcome.status === 'refused') throw new Failure(outcome.problem)
  if (outcome.status !== 'waiting') throw failure('draftUnchanged', { name: skill.name })
  // The pending write already holds the verdict, so a failure to store the run is only logged.
  if (run)
    await keepRun(profile, { ...run, pendingId: outcome.pendingId }).catch(logged("storing a check's result"))

  const usage = totalUsage([...replies, ...(run?.checks ?? [])])
  return { name: skill.name, pendingId: outcome.pendingId, isEdit, check, run, usage }
}
