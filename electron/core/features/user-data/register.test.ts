import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DATABASES } from '#core/config/database.ts'
import { TASKS } from '#core/tasks.ts'
import { projectDir } from '#testing/scratch.ts'
import { storeOf } from './register.ts'

const sourceIn = (folder) =>
  globSync(join(projectDir, folder, '**/*.{ts,tsx}'))
    .filter((path) => !path.includes('.test.'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n')

test('whatever the code keeps in a profile is in the register', () => {
  expect(TASKS.length).toBeGreaterThan(0)
  const named = [...sourceIn('electron').matchAll(/ownPath\(\w+, '([^']+)'/g)].map(([, name]) => name)
  const kept = [...DATABASES.keys(), ...named].filter((name) => !name.endsWith('.lock'))
  expect(kept).toEqual(expect.arrayContaining(['history.db', 'installed']))
  expect(kept.filter((name) => !storeOf(`talaria/${name}`))).toEqual([])
})

test('whatever the window stores by profile follows a rename, and its drafts are erased from', () => {
  const stores = [...sourceIn('renderer').matchAll(/const (\w+) = create<.*\(\s*persist\(/g)].map(
    ([, name]) => name,
  )
  const moves = readFileSync(join(projectDir, 'renderer/shell/profile-drafts.ts'), 'utf8')
  const isMoved = (name) =>
    moves.includes(`${name}.setState`) || moves.includes(`${name.replace('use', 'move')}(`)
  expect(stores.filter((name) => !isMoved(name))).toEqual(['useDiffLayout', 'useSeenCarryOver'])
  const erases = readFileSync(join(projectDir, 'renderer/features/erase/drafts.ts'), 'utf8')
  expect(stores.filter((name) => !erases.includes(`${name}.setState`)).toSorted()).toEqual([
    'useDeclined',
    'useDiffLayout',
    'useDismissed',
    'useSeenCarryOver',
  ])
})

test.each([
  'talaria/history.db',
  'Talaria./HISTORY.db-journal',
  'talaria/running /a.json',
  'talaria/sign-ins.json.',
])('%s is known as something that never travels', (file) => expect(storeOf(file).export).toBe('never'))
