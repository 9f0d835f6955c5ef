import { describe, expect, test } from 'vitest'
import { approveByName, rejectByName } from '#core/changes/approvals.ts'
import { listPending } from '#core/changes/inbox.ts'
import { GATED, joined, MEMORY, patch, USER, writeFile } from '#testing/changes.ts'
import { skillText } from '#testing/scratch.ts'
import { hermes, sharedHome } from './hermes.ts'

const NOTES = 'skills/work/notes/SKILL.md'
const STYLE = 'skills/work/notes/references/style.md'
const notes = (body) => skillText('meeting-notes', body)
const FILES = {
  [MEMORY]: joined('Port 80', 'Uses npm', 'Likes 차'),
  [NOTES]: notes('Be brief. Be kind.'),
  [STYLE]: 'Short lines.',
  'skills/old/SKILL.md': skillText('old'),
}

const MEMORY_WRITES = [
  [{ action: 'add', target: 'user', content: '서울 🙂' }, USER, '서울 🙂'],
  [
    { action: 'replace', old_text: '80', content: 'Port 81' },
    MEMORY,
    joined('Port 81', 'Uses npm', 'Likes 차'),
  ],
  [{ action: 'remove', old_text: '차' }, MEMORY, joined('Port 81', 'Uses npm')],
  [
    {
      operations: [
        { action: 'remove', old_text: 'npm' },
        { action: 'add', content: 'Uses pnpm' },
        { action: 'replace', old_text: 'Port', content: 'Port 443' },
      ],
    },
    MEMORY,
    joined('Port 443', 'Uses pnpm'),
  ],
]
const ship = skillText('ship', '배포 🚀')
const SKILL_WRITES = [
  [{ action: 'create', name: 'ship', category: 'ops', content: ship }, 'skills/ops/ship/SKILL.md', ship],
  [patch('notes', 'brief', 'exact'), NOTES, notes('Be exact. Be kind.')],
  [{ ...patch('notes', 'Be', 'Stay'), replace_all: true }, NOTES, notes('Stay exact. Stay kind.')],
  [patch('notes', ' Stay kind.', ''), NOTES, notes('Stay exact.')],
  [{ action: 'edit', name: 'notes', content: notes('Anew.') }, NOTES, notes('Anew.')],
  [{ ...patch('notes', 'Short', 'Long'), file_path: 'references/style.md' }, STYLE, 'Long lines.'],
  [writeFile('notes', 'scripts/run.sh', 'date\n'), 'skills/work/notes/scripts/run.sh', 'date\n'],
  [{ action: 'remove_file', name: 'notes', file_path: 'references/style.md' }, STYLE, undefined],
  [{ action: 'delete', name: 'old' }, 'skills/old/SKILL.md', undefined],
]

const contentOf = (home, path) => (home.has(path) ? home.read(path) : undefined)

async function approveInTalaria(home, subsystem, id) {
  expect(await listPending(home.profile)).toMatchObject([{ id, state: 'ready' }])
  expect(await approveByName(home.profile, subsystem, id)).toMatchObject([{ result: { ok: true } }])
}

async function approveInHermes(_, subsystem, id) {
  expect(await hermes.slash(`/${subsystem} pending`)).toContain(id)
  expect(await hermes.slash(`/${subsystem} approve ${id}`)).toBe(`Approved 1 ${subsystem} write(s).`)
}

describe.each([
  ['Talaria approves what Hermes queued', () => hermes, approveInTalaria],
  ['Hermes approves what Talaria queued', (home) => home, approveInHermes],
])('%s', (_, writer, approve) => {
  test.each([
    ['memory', 'memory', MEMORY_WRITES],
    ['skills', 'skill_manage', SKILL_WRITES],
  ])('every kind of write to %s', async (subsystem, tool, writes) => {
    const home = await sharedHome(FILES, GATED)
    for (const [input, path, content] of writes) {
      const before = contentOf(home, path)
      const reply = await writer(home).tool(tool, input)
      expect(reply).toMatchObject({ staged: true })
      expect(contentOf(home, path)).toBe(before)
      await approve(home, subsystem, reply.pending_id)
      expect(contentOf(home, path)).toBe(content)
      expect(home.list(`pending/${subsystem}`)).toEqual([])
    }
  })
})

test('Hermes approves the forms that only our agent may use', async () => {
  const home = await sharedHome(FILES, GATED)
  for (const [operation, path, content] of [
    [patch('meeting-notes', 'brief', 'exact'), NOTES, notes('Be exact. Be kind.')],
    [{ action: 'patch', name: 'work/notes', content: notes('Anew.') }, NOTES, notes('Anew.')],
    [
      { action: 'patch', name: 'notes', file_path: 'SKILL.md', content: notes('Again.') },
      NOTES,
      notes('Again.'),
    ],
    [
      { action: 'patch', name: 'notes', file_path: 'references/style.md', content: 'Terse.' },
      STYLE,
      'Terse.',
    ],
  ]) {
    const { pending_id } = await home.tool('skill_manage', { operations: [operation] })
    await approveInHermes(home, 'skills', pending_id)
    expect(home.read(path)).toBe(content)
  }
})

test('Talaria approves a new skill whose description is longer than our own agent may write', async () => {
  const home = await sharedHome({}, GATED)
  const input = { action: 'create', name: 'ship', content: skillText('ship', 'Go.', 'd'.repeat(1024)) }
  expect(await home.tool('skill_manage', input)).toMatchObject({ success: false })
  await approveInTalaria(home, 'skills', (await hermes.tool('skill_manage', input)).pending_id)
  expect(home.read('skills/ship/SKILL.md')).toBe(input.content)
})

test('each rejects what the other queued', async () => {
  const home = await sharedHome(FILES, GATED)
  const ours = await home.tool('memory', { action: 'add', content: 'Ours' })
  const theirs = await hermes.tool('memory', { action: 'add', content: 'Theirs' })
  await hermes.slash(`/memory reject ${ours.pending_id}`)
  expect(await listPending(home.profile)).toMatchObject([{ id: theirs.pending_id }])
  await rejectByName(home.profile, 'memory', theirs.pending_id)
  expect(await hermes.slash('/memory pending')).toBe('No pending memory writes.')
  expect(home.read(MEMORY)).toBe(FILES[MEMORY])
})

test.each([
  [
    'a skill batch',
    [
      'skills',
      'skill_manage',
      { operations: [patch('notes', 'brief', 'exact'), writeFile('notes', 'assets/a')] },
    ],
    "Unknown action 'batch'",
    [NOTES, notes('Be exact. Be kind.')],
  ],
  [
    'joined emoji',
    ['memory', 'memory', { action: 'add', target: 'user', content: '👩\u200D💻' }],
    'U+200D',
    [USER, '👩\u200D💻'],
  ],
] as const)(
  'Hermes 0.19 cannot approve %s, and leaves it for Talaria',
  async (_, write, error, [path, content]) => {
    const [subsystem, tool, input] = write
    const home = await sharedHome(FILES, GATED)
    const { pending_id } = await home.tool(tool, input)
    expect(await hermes.slash(`/${subsystem} approve all`)).toContain(error)
    expect(contentOf(home, path)).toBe(FILES[path])
    await approveInTalaria(home, subsystem, pending_id)
    expect(home.read(path)).toBe(content)
  },
)

test('Hermes 0.19 looks for old_text anew, where Talaria holds to the entry that was meant', async () => {
  const home = await sharedHome(FILES, GATED)
  const { pending_id } = await home.tool('memory', { action: 'remove', old_text: 'Port' })
  home.write({ [MEMORY]: joined('Port 22', 'Uses npm') })
  expect(await listPending(home.profile)).toMatchObject([{ state: 'stale' }])
  await approveInHermes(home, 'memory', pending_id)
  expect(home.read(MEMORY)).toBe('Uses npm')
})
