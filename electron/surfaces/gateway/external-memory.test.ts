import { expect, onTestFinished, test, vi } from 'vitest'
import { pause } from '#core/platform/pause.ts'
import { mem0Home } from '#testing/recall-home.ts'
import { Gateway } from './gateway.ts'

test('the gateway sends what any process queues, retries by itself, and is idle once nothing waits', async () => {
  let queries = 0
  const offload = async (task, ...args) => (queries++, task.run(...args))
  const { home, mem0 } = await mem0Home({ options: 'exit_wait_ms: 0', host: { offload } })
  const gateway = new Gateway(home.profile)
  onTestFinished(() => gateway.close())
  await gateway.sync()

  mem0.fail(() => ({ status: 503 }))
  await home.cli(['memory', 'add', 'From elsewhere'])
  await vi.waitUntil(() => gateway.stateOf('recall').problem, 5000)
  mem0.fail()
  await vi.waitUntil(() => mem0.stored().length, 8000)
  expect(mem0.requests).toHaveLength(2)

  await pause(1000, new AbortController().signal)
  const settled = queries
  await pause(500, new AbortController().signal)
  expect([queries, gateway.stateOf('recall')]).toEqual([settled, { status: 'running' }])
}, 30_000)
