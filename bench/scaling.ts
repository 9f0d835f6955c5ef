// Ten times the skills, sessions and pending writes, less what an empty home costs.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { projectDir } from '#testing/scratch.ts'
import { benchHome } from './homes.ts'
import { medians, row } from './measure.ts'

const BASE = { skills: 1000, sessions: 1000, pending: 300 }
const COMMANDS = { skills: 'skills list', sessions: 'session list', pending: 'memory pending' }
const TELL_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))'

async function list(home, command) {
  const began = performance.now()
  const child = spawn(
    process.execPath,
    ['--import', TELL_PEAK, join(projectDir, 'bin', 'talaria.js'), ...command.split(' '), '--json'],
    { env: home.env, cwd: home.userHome, stdio: ['ignore', 'ignore', 'pipe'] },
  )
  const [[peak]] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')])
  return { ms: performance.now() - began, mb: Number(peak) / 1024 }
}

export async function scaling() {
  const homes = []
  for (const times of [0, 1, 10])
    homes.push(
      await benchHome({
        skills: BASE.skills * times,
        sessions: Array(BASE.sessions * times).fill(2),
        pending: BASE.pending * times,
      }),
    )
  await sleep(2500)
  const rows = []
  for (const [kind, command] of Object.entries(COMMANDS)) {
    const [empty, base, tenfold] = await medians(homes.map((home) => () => list(home, command)))
    for (const unit of ['ms', 'mb'])
      rows.push(
        row(
          `${command}, ${10 * BASE[kind]} against ${BASE[kind]}`,
          unit.replace('mb', 'MB'),
          tenfold[unit] - empty[unit],
          base[unit] - empty[unit],
          12,
        ),
      )
  }
  for (const home of homes) home.remove()
  return rows
}
