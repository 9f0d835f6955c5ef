import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'

const FILES = {
  'skills/work/notes/SKILL.md': skillText('meeting-notes', 'See ${HERMES_SKILL_DIR}', 'Résumé of a call'),
  'skills/work/notes/references/style.md': 'Be brief.',
  'skills/off/SKILL.md': skillText('off'),
}
const OFF = { config: 'skills:\n  disabled: ["off"]\n' }
const create = { name: 'ship', action: 'create', content: skillText('ship', 'Step one.') }

test('skills_list searches, filters and pages', async () => {
  const bulk = Array.from({ length: 55 }, (_, at) => [`skills/bulk/s${at}/SKILL.md`, skillText(`s${at}`)])
  const home = await chatHome({ ...FILES, ...Object.fromEntries(bulk) }, OFF)
  expect(await home.call('skills_list', '')).toMatchObject({
    count: 56,
    hint: expect.stringContaining('page 2'),
  })
  expect((await home.call('skills_list', { category: 'bulk', page: '2' })).skills).toHaveLength(5)
  expect((await home.call('skills_list', { query: 'RESUME', category: null })).skills).toEqual([
    { name: 'meeting-notes', description: 'Résumé of a call', category: 'work' },
  ])
})

test('skill_view reads a skill and its files, and nothing else', async () => {
  const home = await chatHome(FILES, OFF)
  const view = (input) => home.call('skill_view', input)
  expect(await view({ name: 'notes' })).toMatchObject({
    name: 'meeting-notes',
    content: expect.stringContaining(`See ${home.path('skills/work/notes')}`),
    linked_files: ['references/style.md'],
  })
  expect((await view({ name: 'notes', file_path: 'references/style.md' })).content).toBe('Be brief.')
  for (const input of [
    { name: 'notes', file_path: '../../../config.yaml' },
    { name: 'off' },
    { name: 'gone' },
    {},
  ])
    expect(await view(input)).toEqual({ success: false, error: expect.any(String) })
})

test('skill_view says when it cuts a file', async () => {
  const home = await chatHome({ 'skills/big/SKILL.md': skillText('big', 'x'.repeat(120_000)) })
  const { content } = await home.call('skill_view', { name: 'big' })
  expect(content).toHaveLength(100_000)
  expect(content).toMatch(/\[Cut here.*\]$/)
})

test('skill_manage applies a batch whole or not at all', async () => {
  const home = await chatHome()
  const patch = (old_string) => ({ name: 'ship', action: 'patch', old_string, new_string: 'two' })
  expect(await home.call('skill_manage', { operations: [create, patch('absent')] })).toMatchObject({
    success: false,
    operations_applied: 0,
  })
  expect(home.has('skills/ship')).toBe(false)
  expect(await home.call('skill_manage', { operations: [create, patch('one')] })).toMatchObject({
    success: true,
    operations_applied: 2,
  })
  expect(home.read('skills/ship/SKILL.md')).toContain('Step two.')
  await home.call('skill_manage', { name: 'ship', action: 'delete' })
  expect(home.has('skills/ship')).toBe(false)
})

test('with approval on, skill_manage queues and says so', async () => {
  const home = await chatHome({}, { config: 'skills:\n  write_approval: true\n' })
  expect(await home.call('skill_manage', create)).toMatchObject({ staged: true, operations_applied: 0 })
  expect([home.list('pending/skills').length, home.has('skills/ship')]).toEqual([1, false])
})
