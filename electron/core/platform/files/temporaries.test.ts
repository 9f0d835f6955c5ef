import { spawnSync } from 'node:child_process'
import { utimesSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { temporaryBeside } from './temporaries.ts'
import { writeAtomically } from './write.ts'

test('a write clears the temporaries of dead writers, and of no one who may be at work', async () => {
  const dead = spawnSync(process.execPath, ['--version']).pid
  const ours = () => basename(temporaryBeside('other'))
  const elsewhere = (last) => `.talaria-00000000-00000000-${dead}-00000000000${last}.tmp`
  const kept = [ours(), elsewhere(1), 'notes.tmp']
  const gone = [ours().replace(`-${process.pid}-`, `-${dead}-`), elsewhere(2)]
  const home = scratchHome(Object.fromEntries([...kept, ...gone].map((name) => [name, ''])))
  for (const name of [elsewhere(2), 'notes.tmp']) utimesSync(home.path(name), 0, 0)

  await writeAtomically(home.path('file'), 'text')
  expect(new Set(home.list(''))).toEqual(new Set([...kept, 'file']))
})
