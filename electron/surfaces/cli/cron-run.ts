// `cron run` and `cron tick`. Typing either is consent to that run.
import type { Command } from 'commander'
import { problem, type Phrase, type Problem } from '#shared/problems'
import { runNow, type Outcome, type RunContext } from '../cron/run.ts'
import { tick } from '../cron/tick.ts'
import { trackTurns } from '../gateway/turns.ts'
import { explain } from '../lib/advice.ts'
import { EXIT, note, print, printJson, warn } from '../lib/output.ts'
import { forbidAgent, profileOf, type JsonOption } from './context.ts'
import { stopSignal } from './stop-signals.ts'

function log(entry: Phrase | Problem): void {
  if ('fix' in entry) warn([entry])
}

async function byHand(command: Command, work: (context: RunContext) => Promise<Outcome[]>): Promise<void> {
  forbidAgent('run schedules')
  const profile = await profileOf(command)
  const signal = stopSignal()
  const { begin, settled } = trackTurns(profile, 'cron', signal, log)
  const outcomes = await work({
    profile,
    signal,
    begin: (request) =>
      begin({
        ...request,
        onEvent(event, ...rest) {
          if (event.type === 'warning') log(event.problem)
          request.onEvent?.(event, ...rest)
        },
      }),
    log,
    alert: (title, cause) => note(`error: ${title.message}: ${explain(cause)}`),
  }).finally(settled)
  if (signal.aborted) process.exitCode = EXIT.interrupted
  else if (outcomes.some(({ status }) => status !== 'ok')) process.exitCode = EXIT.failed
}

const jsonOf = ({ job, status, sessionId, text = '', error }: Outcome) => ({
  id: job.id,
  name: job.name,
  status,
  sessionId: sessionId ?? null,
  text,
  error: error ?? null,
})

export function runOne(command: Command, ref: string, { json }: JsonOption): Promise<void> {
  return byHand(command, async (context) => {
    const outcome = await runNow(context, ref)
    if (outcome.sessionId) note(`session_id: ${outcome.sessionId}`)
    if (json) printJson(jsonOf(outcome))
    else if (outcome.text) print(outcome.text)
    return [outcome]
  })
}

export function runDue(command: Command, { json }: JsonOption): Promise<void> {
  return byHand(command, async (context) => {
    const { outcomes, left, isBusy, problems } = await tick(context)
    warn(isBusy ? [...problems, problem('tickBusy')] : problems)
    for (const { id, leftToHermes } of left) note(`${id} is left to Hermes: ${leftToHermes?.message}`)
    if (json) printJson(outcomes.map(jsonOf))
    else if (outcomes.length === 0) print('Nothing was run.')
    else for (const { job, status } of outcomes) print(`${job.id}  ${status.padEnd(7)}  ${job.name}`)
    return outcomes
  })
}
