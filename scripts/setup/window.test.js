import { spawnSync } from 'node:child_process'
import { chmodSync, symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { runCli } from '#testing/cli.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { which } from './shell.js'

/** A machine that lacks GTK, and whose programs only note that they were run. */
function bareMachine() {
  const noting = (name) => `#!/bin/sh\necho ${name} "$@" >> "$HERMES_HOME/ran"\n`
  const programs = {
    'bin/ldd': '#!/bin/sh\necho "libgtk-3.so.0 => not found"\n',
    'bin/sudo': '#!/bin/sh\nshift; [ "$1" = true ] || exec "$@"\n',
    'bin/apt-get': noting('apt-get'),
    'bin/xvfb-run': noting('xvfb-run'),
    'bin/electron': noting('electron'),
  }
  const home = scratchHome(programs)
  for (const program of Object.keys(programs)) chmodSync(home.path(program), 0o755)
  symlinkSync(which('env'), home.path('bin/env'))
  return { home, env: { PATH: home.path('bin'), ELECTRON_OVERRIDE_DIST_PATH: home.path('bin') } }
}

describe.runIf(process.platform === 'linux')('on a bare machine', () => {
  test.each([
    [{}, 'there is no display for the window'],
    [{ DISPLAY: ':0' }, 'sudo apt-get install libgtk-3-0'],
  ])('with %j, the command says “%s” and runs nothing', async (desktop, advice) => {
    const { home, env } = bareMachine()
    const { code, stderr } = await runCli(home, [], { env: { ...env, ...desktop } })
    expect([code, stderr]).toEqual([1, expect.stringContaining(advice)])
    expect(stderr).toMatch(/^talaria: /)
    expect(stderr).not.toContain('report it')
    expect(home.has('ran')).toBe(false)
  })

  test('npm start installs the libraries, and opens the window on a virtual display', () => {
    const { home, env } = bareMachine()
    const start = `await (await import('${new URL('window.js', import.meta.url).href}')).setUpAndOpenWindow([])`
    spawnSync(process.execPath, ['--input-type=module', '-e', start], { env: { ...home.env, ...env } })
    expect(home.read('ran')).toMatch(/^apt-get -qq install .*libgtk-3-0.*\nxvfb-run .*electron/m)
  })
})
