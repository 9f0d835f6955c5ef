// Real processes on a scratch home. Each is killed when its test ends.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { projectDir } from './scratch.ts'

function start(home, command, args) {
  const child = spawn(command, args, { cwd: projectDir, env: home.env, stdio: ['pipe', 'pipe', 'inherit'] })
  const exited = once(child, 'exit')
  const kill = async () => {
    child.kill('SIGKILL')
    await exited
  }
  onTestFinished(kill)
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  return { exited, kill, line: async () => (await lines.next()).value, go: () => child.stdin.end('\n') }
}

/** Runs `code` with `home` and the write path in scope. `ready()` prints a line and waits for `go()`. */
export function startCore(home, code) {
  const script = `
    import { once } from 'node:events'
    import { approve } from '#core/changes/decide.ts'
    import { createHost } from '#core/create-host.ts'
    import { profileAt } from '#core/config/profile-folder.ts'
    import { add, asUser, codeOf, memoryOf } from '#testing/changes.ts'
    const home = { profile: profileAt(createHost(), 'default') }
    const ready = () => (console.log('ready'), once(process.stdin, 'data'))
    ${code}`
  return start(home, process.execPath, ['--input-type=module', '--eval', script])
}

export const startPython = (home, code) => start(home, 'python3', ['-u', '-c', code])

/** Lets all go at the same moment, once each has said that it is ready. */
export async function race(children) {
  await Promise.all(children.map((child) => child.line()))
  for (const child of children) child.go()
}

/** Code for `startCore`: the process gets SIGKILL just before or after a rename onto a path that ends so. */
export const dieAtRename = (when, ending) => `
  const { default: fs } = await import('node:fs/promises')
  const { rename } = fs
  fs.rename = async (from, to) => {
    const fatal = to.endsWith(${JSON.stringify(ending)})
    if (!fatal || ${when === 'after'}) await rename(from, to)
    if (fatal) process.kill(process.pid, 'SIGKILL')
  }
  ;(await import('node:module')).syncBuiltinESMExports()
`

/** Code for `startCore`. Root may read anything, so it hands the home to another user and becomes that user. */
export const dropRoot = (home) => `
  if (process.getuid() === 0) {
    await import('#core/platform/files/lock-native.ts')
    const { execFileSync } = await import('node:child_process')
    execFileSync('chown', ['-R', '65534:65534', ${JSON.stringify(home.base)}])
    process.setgid(65534)
    process.setuid(65534)
  }
`

/** One that has ended and waits to be reaped does not count. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout)
