import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { projectDir } from './scratch.ts'

/** Starts the built command line on a scratch home. */
export function startCli(scratch, args, { env = {}, stdin = '', cwd = scratch.userHome } = {}) {
  const child = spawn(process.execPath, [join(projectDir, 'bin', 'talaria.js'), ...args], {
    cwd,
    env: { ...scratch.env, ...env },
  })
  child.stdin.on('error', () => undefined).end(stdin)
  const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [code]]) => ({
      stdout,
      stderr,
      code,
      json: () => JSON.parse(stdout),
    }),
  )
  return { child, finished }
}

export const runCli = (scratch, args, options = {}) => startCli(scratch, args, options).finished
