import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { joined, MEMORY, USER } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'
import { memoryHints } from './hints.ts'

async function kindsFor(files) {
  const home = scratchHome(files)
  mkdirSync(join(home.userHome, 'My Notes'))
  writeFileSync(join(home.userHome, 'run.sh'), '')
  return (await memoryHints(home.profile)).map(({ kind }) => kind)
}

test.each([
  ['secret', `Key sk-${'a1'.repeat(12)}`],
  ['secret', 'The password is: hunter22'],
  ['secret', 'AWS_SECRET_ACCESS_KEY=wJalr7UtnFEMI'],
  ['secret', 'postgres://shop:s3cret@db/shop'],
  ['dump', '2026-01-02 10:00 started\n2026-01-02 10:01 failed'],
  ['dump', 'function a() {\n  return 1;\n}'],
  ['path', 'Notes are in ~/gone/notes.md.'],
  ['path', 'Notes are in "~/Old Notes"'],
])('%s: %j', async (kind, entry) => expect(await kindsFor({ [MEMORY]: entry })).toEqual([kind]))

test.each([
  'The API key is in 1Password',
  'token: $GITHUB_TOKEN2',
  'Prefers sk-learn-compatible-estimators',
  'The route /v1/models lists them; see https://example.com/a/b',
  'Start with ~/run.sh.',
  'The bug is at ~/run.sh:12',
  'Start with `~/run.sh --fast`',
  'Notes are in ~/My Notes, by date',
  '스크립트는 ~/run.sh입니다.',
])('no hint for %j', async (entry) => expect(await kindsFor({ [MEMORY]: entry })).toEqual([]))

test('near-duplicates are marked on both sides, across files', async () => {
  const files = {
    [MEMORY]: joined('Prefers short answers', 'Uses npm', 'Uses Go'),
    [USER]: 'User prefers short answers.',
  }
  expect(await kindsFor(files)).toEqual(['duplicate', 'duplicate'])
})

test('an entry that a skill already says', async () => {
  const step = 'Check the health route and then read the error rate'
  const files = {
    [MEMORY]: joined(step, 'The health of the team matters more than the rate'),
    'skills/deploy/SKILL.md': skillText('deploy', step),
  }
  expect(await kindsFor(files)).toEqual(['skill'])
})
