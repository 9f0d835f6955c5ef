import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'

const SLOW_TO_STOP = `
  import { onStopSignal } from '${new URL('stop-signals.ts', import.meta.url).href}'
  onStopSignal(() => console.log('stopping'))
  setInterval(() => undefined, 1000)
  console.log('ready')`

test('an echo of Ctrl-C leaves a command stopping, and a later one ends it', async () => {
  const child = spawn(process.execPath, ['--input-type=module', '-e', SLOW_TO_STOP])
  onTestFinished(() => void child.kill('SIGKILL'))
  const exited = once(child, 'exit')
  const next = async () => String(await Promise.race([once(child.stdout, 'data'), exited]))
  expect(await next()).toBe('ready\n')
  for (let count = 0; count < 2; count++) {
    child.kill('SIGINT')
    expect(await next()).toBe('stopping\n')
  }
  await sleep(1100)
  child.kill('SIGINT')
  expect(await exited).toEqual([130, null])
})
