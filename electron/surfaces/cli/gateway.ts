import type { Command } from 'commander'
import type { Profile } from '#core/config'
import { watchHome } from '#core/config/watch.ts'
import { asGateway } from '#core/features/profiles'
import type { ServiceState } from '#shared/gateway'
import { oneLine } from '#shared/lib'
import { Failure, messageOf, problem as describe, type Phrase, type Problem } from '#shared/problems'
import { Gateway } from '../gateway/gateway.ts'
import { explain } from '../lib/advice.ts'
import { EXIT, isoTime, note, print } from '../lib/output.ts'
import { forbidAgent, settledProfile } from './context.ts'
import { onStopSignal } from './stop-signals.ts'

const SETTLE_MS = 200
const line = (name: string, text: string) => `${isoTime(Date.now())} ${name}: ${oneLine(text)}`
const words = (entry: Phrase | Problem) => ('fix' in entry ? explain(entry) : entry.message)

export function define(gateway: Command): void {
  gateway
    .option('--ignore-rules', 'leave SOUL.md, pinned skills and memory out of its new sessions')
    .action(async ({ ignoreRules }: { ignoreRules?: boolean }) => {
      forbidAgent('run the gateway')
      const { profile, settings } = await settledProfile(gateway)
      if (settings.broken) throw new Failure(settings.broken)
      const env = { ...profile.host.env, ...(ignoreRules && { HERMES_IGNORE_RULES: '1' }) }
      process.exitCode = await asGateway(profile, () => serve({ ...profile, host: { ...profile.host, env } }))
    })
}

/** Runs until it is told to stop, or until something cannot start. What fails later leaves the rest running. */
async function serve(profile: Profile): Promise<number> {
  const gateway = new Gateway(profile, { byHand: true })
  const { promise: exitCode, resolve: finish } = Promise.withResolvers<number>()
  const starting = new Set<string>()
  const statuses = new Map<string, ServiceState['status']>()
  let isFirstStart = true

  gateway.on('log', (name, entry) => note(line(name, words(entry))))
  gateway.on('alert', (name, title, problem) => note(line(name, `${title.message}: ${explain(problem)}`)))
  gateway.on('state', (name, state) => {
    printState(name, state, statuses.get(name))
    statuses.set(name, state.status)
    if (isFirstStart) starting.add(name)
    if (state.status === 'failed' && starting.has(name)) finish(EXIT.failed)
    if (state.status === 'running' || state.status === 'off') starting.delete(name)
  })
  onStopSignal(() => finish(EXIT.done))

  let timer: NodeJS.Timeout | undefined
  function syncSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(() => void gateway.sync(), SETTLE_MS)
  }
  await gateway.sync()
  isFirstStart = false
  const watcher = watchHome(profile.host, {
    change: (id, area) => id === profile.id && area === 'config' && syncSoon(),
    ready: syncSoon,
    error: (error) => note(line('gateway', explain(describe('watchFailed', { cause: messageOf(error) })))),
  })

  const code = await exitCode
  clearTimeout(timer)
  await Promise.all([watcher.close(), gateway.close()])
  return code
}

function printState(
  name: string,
  { status, address, problem }: ServiceState,
  was?: ServiceState['status'],
): void {
  if (problem) note(line(name, `${status === 'failed' ? 'error' : 'warning'}: ${explain(problem)}`))
  // A warning must not hide an address that the system has just chosen.
  if (problem && was === status) return
  if (status === 'running') print(line(name, address ? `running at ${address}` : 'running'))
  else if (status === 'off') print(line(name, 'stopped'))
}
