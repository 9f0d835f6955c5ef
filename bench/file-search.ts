// One call of search_files over 100,000 files, against ripgrep alone.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rgPath } from '@vscode/ripgrep'
import { loadSettings } from '#core/config/settings.ts'
import { runTool } from '#core/tools/run-tool.ts'
import { SessionRuntime } from '#core/tools/runtime.ts'
import { benchHome } from './homes.ts'
import { medians, row } from './measure.ts'

const FILES = 100_000
const PATTERN = 'needle_\\d+'

export async function fileSearch() {
  const home = await benchHome({})
  const filler = 'export const total = (price, count) => price * count\n'.repeat(30)
  for (let at = 0; at < FILES; at++)
    home.write({ [`workspace/${at % 500}/${at}.js`]: at % 10_000 === 0 ? `${filler}needle_${at}\n` : filler })
  const [{ profile }, cwd] = [home, home.path('workspace')]
  const context = {
    profile,
    settings: await loadSettings(profile),
    session: { id: 'bench', ignoreRules: true },
    signal: new AbortController().signal,
    workspace: { cwd },
    runtime: new SessionRuntime(),
    sources: [],
  }
  const timed = (work) => async () => {
    const began = performance.now()
    await work()
    return { ms: performance.now() - began }
  }
  const [ours, bare] = await medians([
    timed(async () => {
      const { output } = await runTool(
        { id: 'bench', name: 'search_files', input: { pattern: PATTERN } },
        context,
      )
      if (JSON.parse(output).matches?.length !== 10) throw new Error(output)
    }),
    timed(() => once(spawn(rgPath, [PATTERN, '.'], { cwd, stdio: ['ignore', 'pipe', 'ignore'] }), 'exit')),
  ])
  home.remove()
  return [row('Searching 100,000 files, against ripgrep', 'ms', ours.ms, bare.ms, 1.5)]
}
