import { chmodSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { dropRoot, startCore } from '#testing/processes.ts'

test('a rename that is denied for a moment is retried', async () => {
  const home = scratchHome({ 'held/a': 'A' })
  chmodSync(home.path('held'), 0o500)
  const child = startCore(
    home,
    `const { renameWithRetry } = await import('#core/platform/files/write.ts')
     const { chmodSync } = await import('node:fs')
     ${dropRoot(home)}
     process.chdir(home.profile.dir)
     setTimeout(() => chmodSync('held', 0o700), 100)
     console.log(await codeOf(renameWithRetry('held/a', 'held/b')))`,
  )
  expect(await child.line()).toBe('ok')
  expect(home.list('held')).toEqual(['b'])
})
