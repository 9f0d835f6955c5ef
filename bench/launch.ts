// The window against a blank one: time to usable, and memory and CPU at rest.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { projectDir } from '#testing/scratch.ts'
import { launchOptions } from '../e2e/support/app.ts'
import { benchHome, NO_SERVER } from './homes.ts'
import { cpuMs, medians, pssMb, row } from './measure.ts'

const GAUGE = (name) => `:has([role=meter][aria-label="${name}"]:not([aria-valuenow="0"]))`
const APPS = {
  blank: { dir: join(import.meta.dirname, 'blank'), usable: 'p' },
  talaria: {
    dir: projectDir,
    usable: `body${GAUGE('MEMORY.md')}${GAUGE('USER.md')}:has(textarea):has(.session-row)`,
  },
}
const SETTLE_MS = 12_000
const WATCH_MS = 5000

async function launch(home, name, atRest) {
  const { executablePath, args, cwd, env } = launchOptions(home, { env: { BENCH_USABLE: APPS[name].usable } })
  const flags = args.slice(1).map((flag) => (flag.startsWith('--user-data-dir') ? `${flag}-${name}` : flag))
  const began = Date.now()
  const child = spawn(
    executablePath,
    ['--require', join(import.meta.dirname, 'probe.cjs'), APPS[name].dir, ...flags],
    { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] },
  )
  let ms
  for await (const line of createInterface(child.stdout))
    if ((ms = Number(/^usable (\d+)/.exec(line)?.[1]) - began)) break
  await sleep(atRest ? SETTLE_MS : 1500)
  const before = cpuMs(child.pid)
  if (atRest) await sleep(WATCH_MS)
  const result = { ms, mb: pssMb(child.pid), cpu: cpuMs(child.pid) - before }
  child.kill()
  await once(child, 'exit')
  return result
}

async function compare(atRest) {
  const home = await benchHome({ config: NO_SERVER, skills: 2000, sessions: Array(1000).fill(4) })
  // Chromium keeps a page's compiled code from its third run on.
  for (let run = 0; run < 3; run++) await launch(home, 'talaria')
  const results = await medians(['talaria', 'blank'].map((name) => () => launch(home, name, atRest)))
  home.remove()
  return results
}

export async function launchTime() {
  const [ours, blank] = await compare(false)
  return [row('Launch to a usable window, against a blank one', 'ms', ours.ms, blank.ms, 1.8)]
}

export async function idle() {
  const [ours, blank] = await compare(true)
  return [
    row('Idle memory, against a blank window', 'MB', ours.mb, blank.mb, 1.4),
    row('Idle CPU, against the time that passed', 'ms', ours.cpu, WATCH_MS, 0.005),
  ]
}
