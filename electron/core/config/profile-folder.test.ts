import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { noticeMemoryEdits } from '#core/changes/history.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { openProfile } from './profiles.ts'

test('a profile that is deleted while a query waits for the worker does not come back', async () => {
  const home = scratchHome(
    { 'profiles/lab/.env': '' },
    {
      async offload(task, ...args) {
        rmSync(home.path('profiles', 'lab'), { recursive: true })
        return task.run(...args)
      },
    },
  )
  await expect(noticeMemoryEdits(await openProfile(home.host, 'lab'))).rejects.toThrow('cannot be written')
  expect(home.list('profiles')).toEqual([])
})
