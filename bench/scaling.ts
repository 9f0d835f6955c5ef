// Ten times the skills, sessions and pending writes, less what an empty home costs.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron } from '@playwright/test'
import { projectDir } from '#testing/scratch.ts'
import { launchOptions } from '../e2e/support/app.ts'
import { benchHome, NO_SERVER } from './homes.ts'
import { medians, pssMb, row } from './measure.ts'

/** Each must cost more than the noise in a process's start. */
const BASE = { skills: 1000, sessions: 10_000, pending: 300 }
const COMMANDS = { skills: 'skills list', sessions: 'session list', pending: 'memory pending' }
const TELL_PSS = `data:text/javascript,import { readFileSync } from 'node:fs'
  ;process.on('exit', () => console.error(/^Pss: +([0-9]+)/m.exec(readFileSync('/proc/self/smaps_rollup', 'utf8'))[1]))`

async function list(home, command) {
  const began = performance.now()
  const child = spawn(
    process.execPath,
    ['--import', TELL_PSS, join(projectDir, 'bin', 'talaria.js'), ...command.split(' '), '--json'],
    { env: home.env, cwd: home.userHome, stdio: ['ignore', 'ignore', 'pipe'] },
  )
  const [[kilobytes], [status]] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')])
  if (status !== 0) throw new Error(`${command} failed: ${kilobytes}`)
  return { ms: performance.now() - began, mb: Number(kilobytes) / 1024 }
}

/** From launch until the sidebar has every session, and the skills and the inbox have each been on show. */
async function tour(home, sessions) {
  const began = performance.now()
  const app = await _electron.launch(launchOptions(home))
  const page = await app.firstWindow()
  await page.waitForFunction(
    (rows) => document.querySelector('.sidebar [data-virtuoso-scroller]')?.scrollHeight >= 30 * rows,
    sessions,
  )
  for (const view of ['Skills', 'Approvals']) {
    await page.locator('nav button', { hasText: view }).click()
    await page.locator('h1', { hasText: view }).waitFor()
    await page.waitForFunction(() => document.querySelector('main :is([data-index], .empty:not(.loading))'))
  }
  const ms = performance.now() - began
  await sleep(1500)
  const mb = pssMb(app.process().pid)
  await app.close()
  return { ms, mb }
}

const growth = (work, [empty, base, tenfold]) => [
  row(work, 'ms', tenfold.ms - empty.ms, base.ms - empty.ms, 12),
  row('Its memory', 'MB', tenfold.mb - empty.mb, base.mb - empty.mb, 12),
]

export async function scaling() {
  const sizes = [0, 1, 10]
  const homes = []
  for (const times of sizes)
    homes.push(
      await benchHome({
        config: NO_SERVER,
        skills: BASE.skills * times,
        sessions: Array(BASE.sessions * times).fill(1),
        pending: BASE.pending * times,
      }),
    )
  // A skill's header is cached only once its file has settled.
  await sleep(2500)
  const rows = []
  for (const [kind, command] of Object.entries(COMMANDS)) {
    const results = await medians(homes.map((home) => () => list(home, command)))
    rows.push(...growth(`${command}, ${10 * BASE[kind]} against ${BASE[kind]}`, results))
  }
  const tours = await medians(homes.map((home, at) => () => tour(home, BASE.sessions * sizes[at])))
  for (const home of homes) home.remove()
  return [...rows, ...growth('The window, on ten times all three', tours)]
}
