// One run of a job: its turn, its time limit and its record.
import {
  claimNow,
  recordRun,
  recoverRuns,
  renew,
  RENEW_MS,
  requestOf,
  type Claim,
  type RunReport,
} from '#core/schedules'
import { pause } from '#core/platform'
import { attempt, explain, phrase, problem, problemOf, type Problem } from '#shared/problems'
import { ruleLine } from '#shared/rules'
import type { Job } from '#shared/schedules'
import type { ServiceContext } from '../lib/service.ts'

export type RunContext = Omit<ServiceContext, 'report'>
export type Outcome = RunReport & { job: Job; problem?: Problem }
type Answer = Pick<Outcome, 'sessionId' | 'text' | 'warnings' | 'problem'>

async function ask(context: RunContext, claim: Claim, removed: AbortSignal): Promise<Answer> {
  const seconds = claim.options.timeoutSeconds
  const overdue = AbortSignal.timeout(seconds * 1000)
  const signal = AbortSignal.any([claim.stopped, removed, overdue])
  const turn = await context.begin({ ...(await requestOf(context.profile, claim)), signal })
  const { status, text, problem: fault, warnings, rules } = await turn.ended
  const breaches = rules.filter((rule) => rule.status !== 'kept').map(ruleLine)
  const answer = {
    sessionId: turn.session.id,
    text,
    warnings: [...[...turn.warnings, ...warnings].map(explain), ...breaches],
  }
  if (status === 'done' && !fault && text.trim()) return answer
  if (status !== 'stopped') return { ...answer, problem: fault ?? problem('jobNoAnswer') }
  if (overdue.aborted) return { ...answer, problem: problem('jobTimedOut', { seconds }) }
  return { ...answer, problem: problem(signal.aborted ? 'jobStopped' : 'jobInterrupted') }
}

/** Runs a claimed job and records its outcome. It never rejects. */
export async function runClaimed(context: RunContext, claim: Claim): Promise<Outcome> {
  const { profile, log } = context
  const { job, startedAt } = claim
  const [over, removed] = [new AbortController(), new AbortController()]
  async function keepClaim(): Promise<void> {
    while (await pause(RENEW_MS, over.signal)) {
      const renewed = await attempt(() => renew(profile, claim))
      if (!renewed.ok) log(renewed.problem)
      else if (!renewed.value) removed.abort()
    }
  }
  const keeping = keepClaim()
  const answer = await ask(context, claim, removed.signal).catch((error: unknown): Answer => ({
    problem: problemOf(error),
  }))
  over.abort()
  await keeping

  const status = !answer.problem ? 'ok' : answer.problem.code === 'jobStopped' ? 'stopped' : 'failed'
  const outcome: Outcome = {
    ...answer,
    job,
    startedAt,
    status,
    error: answer.problem && explain(answer.problem),
  }
  const recorded = await attempt(() => recordRun(profile, claim, outcome))
  claim.release()
  if (!recorded.ok)
    Object.assign(outcome, { status: 'failed', problem: recorded.problem, error: explain(recorded.problem) })

  // A run that was stopped by quitting needs no notification.
  if (outcome.status === 'failed' && outcome.problem && !context.signal.aborted)
    context.alert(phrase('jobFailed', { name: job.name }), outcome.problem)
  else log(outcome.problem ?? phrase('jobRan', { id: job.id, session: claim.sessionId }))
  return outcome
}

export async function reportInterrupted({ profile, alert }: RunContext): Promise<void> {
  for (const { name } of await recoverRuns(profile))
    alert(phrase('jobFailed', { name }), problem('jobInterrupted'))
}

/** It rejects only if the run could not begin. */
export async function runNow(context: RunContext, ref: string): Promise<Outcome> {
  await reportInterrupted(context)
  return runClaimed(context, await claimNow(context.profile, ref))
}
