import { expect, test } from 'vitest'
import { MEMORY, patch, writeFile } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { approveByName, rejectByName } from './approvals.ts'
import { listPending } from './inbox.ts'

const SKILL = 'skills/a/SKILL.md'
const legacy = (text) => Buffer.from(text, 'latin1')
const queued = (subsystem, ...payloads) =>
  Object.assign({}, ...payloads.map((payload, at) => pendingRecord(`r${at}`, subsystem, payload)))
const create = { action: 'create', name: 'b', content: skillText('b') }

test.each([
  ['memory in a code page', 'memory', { action: 'add', content: 'A' }, { [MEMORY]: legacy('Thé') }],
  ['a skill in a code page', 'skills', patch('a', 'Th', 'x'), { [SKILL]: legacy(skillText('a', 'Thé')) }],
  ['an oversized skill', 'skills', patch('a', 'x', 'y'), { [SKILL]: skillText('a', 'x'.repeat(2 ** 20)) }],
  ['a corrupt usage file', 'skills', { action: 'delete', name: 'a' }, { 'skills/.usage.json': '{' }],
  ['a broken config', 'memory', { action: 'add', content: 'x'.repeat(3000) }, { 'config.yaml': 'a: [' }],
])('a write that is stale for %s is not rejected with the stale', async (_, subsystem, payload, files) => {
  const { profile } = scratchHome({ [SKILL]: skillText('a'), ...files, ...queued(subsystem, payload) })
  expect(await rejectByName(profile, subsystem, 'stale')).toEqual([])
  expect(await listPending(profile)).toMatchObject([{ state: 'stale', mayRecover: true }])
})

test.each([
  ['skill', 'skills', [create, patch('b', 'Steps', 'Ways')]],
  ['file', 'skills', [writeFile('a', 'assets/x'), { ...patch('a', 'text', 'y'), file_path: 'assets/x' }]],
  ['text', 'skills', [patch('a', 'Steps', 'One'), patch('a', 'One of', 'Two'), patch('a', 'Two', 'Three')]],
  [
    'entry',
    'memory',
    [
      { action: 'add', content: 'Port 80' },
      { action: 'replace', old_text: '80', content: 'B' },
    ],
  ],
])('a write whose %s an earlier one brings is kept, and then applies', async (_, subsystem, payloads) => {
  const { profile } = scratchHome({ [SKILL]: skillText('a'), ...queued(subsystem, ...payloads) })
  expect(await rejectByName(profile, subsystem, 'stale')).toEqual([])
  const decisions = await approveByName(profile, subsystem, 'all')
  expect(decisions.map(({ result }) => result.ok)).toEqual(payloads.map(() => true))
})

test('a write goes with the stale once the one that it builds on is rejected', async () => {
  const { profile } = scratchHome(
    queued('skills', create, patch('b', 'Steps', 'x'), patch('c', 'Steps', 'x')),
  )
  expect(await rejectByName(profile, 'skills', 'stale')).toMatchObject([{ pendingId: 'r2' }])
  await rejectByName(profile, 'skills', 'r0')
  expect(await rejectByName(profile, 'skills', 'stale')).toMatchObject([{ pendingId: 'r1' }])
})
