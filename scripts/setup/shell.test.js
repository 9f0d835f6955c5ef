import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

/** Exits with the number of interrupts that it got. */
const COUNTER = `
  let count = 0
  process.on('SIGINT', () => ++count === 1 && setTimeout(() => process.exit(count), 1000))
  setTimeout(() => process.exit(0), 20_000)
  console.log('ready')`
const HAND_OVER = [
  '--input-type=module',
  '-e',
  `import { handOver } from '${new URL('shell.js', import.meta.url).href}'
  process.exitCode = await handOver(process.execPath, ['-e', ${JSON.stringify(COUNTER)}])`,
]
const PRESS_CTRL_C = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
while b'ready' not in os.read(terminal, 1024): pass
os.write(terminal, b'\\x03')
print(os.WEXITSTATUS(os.waitpid(pid, 0)[1]))`

test('Ctrl-C in a terminal reaches the program that was handed over to once', async () => {
  const { stdout } = await promisify(execFile)('python3', [
    '-c',
    PRESS_CTRL_C,
    process.execPath,
    ...HAND_OVER,
  ])
  expect(stdout).toBe('1\n')
})

test('an interrupt that is sent to the first process alone is passed on', async () => {
  const child = spawn(process.execPath, HAND_OVER)
  await once(child.stdout, 'data')
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([1, null])
})
