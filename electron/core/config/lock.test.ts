import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { withLocks } from './lock.ts'

test('a queue that moves may take longer than the timeout, and a stuck holder may not', async () => {
  const home = scratchHome({}, { lockTimeoutMs: 500 })
  const locked = (work) => withLocks(home.profile, [home.path('a.lock')], work)
  const queue = await Promise.allSettled(Array.from({ length: 20 }, () => locked(() => sleep(50))))
  expect(queue.filter(({ status }) => status === 'rejected')).toEqual([])

  await expect(locked(() => locked(() => sleep(1)))).rejects.toMatchObject({
    problem: { code: 'lockTimeout' },
  })
})
