import type { Profile } from '#core/config'
import { deliverNow, externalStatus, testConnection, turnOff } from '#core/external-memory'
import type { ExternalStatus } from '#shared/external-memory'
import { attempt, failure } from '#shared/problems'
import { explain, talariaFor } from '../lib/advice.ts'
import { EXIT, fail, isoTime, localTime, print, printJson, printTable } from '../lib/output.ts'
import type { JsonOption } from './context.ts'
import { stopSignal } from './stop-signals.ts'

const STATES = {
  off: 'off',
  on: 'on',
  'needs-consent': 'waiting for your consent',
  unusable: 'not used by Talaria',
}

function asJson(status: ExternalStatus) {
  const { provider, state, destination, problem, unsent, refused, lastSentAt, retryAt, lastError } = status
  return {
    provider: provider || null,
    state,
    address: destination?.address ?? null,
    user: destination?.user ?? null,
    workspace: destination?.workspace ?? null,
    keySource: status.keySource ?? null,
    reason: problem ? explain(problem) : null,
    unsent,
    refused,
    lastSentAt: lastSentAt ? isoTime(lastSentAt) : null,
    retryAt: retryAt ? isoTime(retryAt) : null,
    lastError: lastError ? { message: lastError.problem.message, at: isoTime(lastError.at) } : null,
  }
}

function printStatus(status: ExternalStatus): void {
  const { provider, state, destination, problem, unsent, refused, lastSentAt, retryAt, lastError } = status
  const rows: [string, string | number | undefined][] = [
    ['Provider', `${provider} (${STATES[state]})`],
    ['Address', destination?.address],
    ['Workspace', destination?.workspace],
    ['User', destination?.user],
    ['Key', destination && (status.keySource ?? 'none')],
    ['Unsent', state === 'on' || unsent ? String(unsent) : ''],
    ['Refused', refused],
    ['Last sent', lastSentAt && localTime(lastSentAt)],
    ['Next try', retryAt && `from ${localTime(retryAt)}`],
    ['Last error', lastError && `${localTime(lastError.at)}  ${explain(lastError.problem)}`],
  ]
  printTable(rows.flatMap(([label, value]) => (value ? [[label, String(value)]] : [])))
  if (problem) print(`\n${explain(problem)}`)
}

export async function show(profile: Profile, { json, test }: JsonOption & { test?: boolean }): Promise<void> {
  const tested = test ? await attempt(() => testConnection(profile)) : undefined
  const status = await externalStatus(profile)
  if (json) printJson({ ...asJson(status), connected: tested?.ok })
  else if (status.state === 'off')
    print(`No external memory provider. Set one up with: ${talariaFor(profile)} memory setup`)
  else printStatus(status)
  if (tested?.ok === false) fail(tested.problem)
  else if (tested && !json) print('The connection works.')
}

export async function sync(profile: Profile): Promise<void> {
  // A graceful stop releases the outbox claim.
  const signal = stopSignal()
  const left = await deliverNow(profile, { signal, onRefused: fail })
  if (!left) throw failure('recallIgnored')
  const { unsent, lastError } = left
  if (signal.aborted) process.exitCode = EXIT.interrupted
  else if (unsent === 0) print('Nothing is left to send.')
  else if (lastError) throw failure('recallUnsent', { unsent, cause: lastError.problem })
  else print(`Another Talaria process is sending. Still to go: ${unsent}.`)
}

export async function off(profile: Profile): Promise<void> {
  const { provider, deletion } = await externalStatus(profile)
  const dropped = await turnOff(profile)
  print(
    provider
      ? `External memory (${provider}) is off, for Hermes too. MEMORY.md and USER.md work as before.`
      : 'No external memory provider was on.',
  )
  if (dropped > 0) print(`Unsent items dropped: ${dropped}.`)
  for (const { message } of deletion) print(message)
}
