// What the fence, or the comparison in its place, adds to a command on a home of 2,000 skills.
import { loadSettings } from '#core/config/settings.ts'
import { parseCommandLine } from '#core/permissions/parse-command.ts'
import { protectionOf } from '#core/permissions/protection.ts'
import { runPermitted } from '#core/permissions/run-command.ts'
import { runProcess } from '#core/platform/process.ts'
import { SessionRuntime } from '#core/tools/runtime.ts'
import { benchHome } from './homes.ts'
import { medians, row } from './measure.ts'

const BUDGET_MS = 50

export async function command() {
  const home = await benchHome({ skills: 2000 })
  const { profile, userHome: cwd, env } = home
  const settings = await loadSettings(profile)
  const [cause, signal] = [{ sessionId: 'bench', callId: 'bench' }, new AbortController().signal]
  const context = { profile, settings, cause, signal, workspace: { cwd }, runtime: new SessionRuntime() }
  const shell = { file: '/bin/bash', args: ['-c', 'true'] }
  const options = { cwd, env, timeoutMs: 10_000 }
  const protection = await protectionOf(profile, settings)

  const timed = (run) => async () => {
    const began = performance.now()
    const { exitCode, output } = await run()
    if (exitCode !== 0) throw new Error(output)
    return { ms: performance.now() - began }
  }
  const guarded = (leave) =>
    timed(() => runPermitted(context, { ...options, ...leave, shell, command: parseCommandLine('true') }))
  const [bare, fenced, free, compared] = await medians(
    [
      timed(() => runProcess(shell.file, shell.args, options)),
      guarded({ protection }),
      guarded({ protection, freeFolder: cwd }),
      guarded({ protection: 'watched' }),
    ],
    { warmUps: 3 },
  )
  home.remove()
  const added = (work, { ms }) =>
    row(`Added to a command ${work}, against the budget`, 'ms', ms - bare.ms, BUDGET_MS, 1)
  return [
    added(`by the fence (${protection})`, fenced),
    added('in a free folder', free),
    added('by the comparison', compared),
  ]
}
