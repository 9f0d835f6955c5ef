import { watch } from 'node:fs'
import { makeOwnFolder, ownPath } from '#core/config'
import { deliver, OUTBOX_FILE, externalOptions } from '#core/external-memory'
import { pause } from '#core/platform'
import { attempt, messageOf, problem } from '#shared/problems'
import type { Service } from '../lib/service.ts'

const SETTLE_MS = 100
const AFTER_BUSY_MS = 10_000

/** Retries the outbox of external memory. It is woken by writes to that, from any process, and never polls. */
export const service: Service<string> = {
  configure(settings) {
    const { agreedTo, agreedAs } = externalOptions(settings)
    return `${agreedTo} ${agreedAs}`
  },
  async run({ profile, signal, report, log }) {
    await makeOwnFolder(profile)
    let alarm = Promise.withResolvers<void>()
    const wake = () => alarm.resolve()
    const watcher = watch(ownPath(profile), (_, name) => (name ?? OUTBOX_FILE) === OUTBOX_FILE && wake())
    watcher.on('error', (error) => log(problem('watchFailed', { cause: messageOf(error) })))
    signal.addEventListener('abort', wake)
    report({ status: 'running' })

    // A provider's own words may quote what was said, which the log must not hold.
    const onRefused = () => log(problem('recallDropped'))
    while (!signal.aborted) {
      alarm = Promise.withResolvers()
      const left = await attempt(() => deliver(profile, { signal, onRefused }))
      const { unsent = 0, retryAt, lastError } = (left.ok && left.value) || {}
      const stuck = unsent > 0 && lastError ? problem('recallRetrying') : undefined
      report({ status: 'running', problem: left.ok ? stuck : left.problem })

      const isBusy = !left.ok && left.problem.code === 'lockTimeout'
      const wait = isBusy ? AFTER_BUSY_MS : retryAt === undefined ? undefined : retryAt - profile.host.now()
      const timer = wait === undefined ? undefined : setTimeout(wake, Math.max(0, wait))
      await alarm.promise
      clearTimeout(timer)
      await pause(SETTLE_MS, signal)
    }
    watcher.close()
  },
}
