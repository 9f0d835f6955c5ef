import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { parseEntries } from '#shared/memory/entries.ts'
import { attempt } from '#shared/problems/problem.ts'
import {
  add,
  asAgent,
  asUser,
  codeOf,
  joined,
  limitOf,
  MEMORY,
  memoryOf,
  memoryStep,
  patch,
  remove,
  replace,
  skillStep,
  writeFile,
} from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'
import { diskReader } from './disk.ts'
import { historyDiff, listHistory, undo } from './history.ts'
import { plan } from './plan.ts'
import { removedEntries } from './record/history.ts'

const SKILL = 'skills/a/SKILL.md'

test('records who changed what, other programs included', async () => {
  const home = scratchHome()
  const cause = { sessionId: 's', callId: 'c' }
  await asUser(home, add('A'))
  home.write({ [MEMORY]: joined('A', 'B') })
  await asAgent(home, remove('A'), { cause })
  await asAgent(home, add('C'), { actor: 'background_review' })
  home.write({ [MEMORY]: 'B\r\n§\r\nC\r\n' })
  await listHistory(home.profile, 'memory')
  home.write({ [MEMORY]: '' })
  const history = await listHistory(home.profile, 'memory')
  expect(history.map(({ actor }) => actor)).toEqual([
    'outside',
    'background_review',
    'agent',
    'outside',
    'user',
  ])
  expect(history[2].cause).toEqual(cause)
  expect(await historyDiff(home.profile, history[3].id)).toMatchObject([
    { before: 'A', after: joined('A', 'B') },
  ])
  expect((await removedEntries(home.profile, ['C'])).map(({ text }) => text)).toEqual(['B', 'A'])
  await undo(home.profile, history[0].id)
  expect(home.read(MEMORY)).toBe(joined('B', 'C'))
})

test('an undo can be undone', async () => {
  const home = scratchHome()
  const { changeId } = await asUser(home, add('A'))
  const undone = await undo(home.profile, changeId)
  expect(await codeOf(undo(home.profile, changeId))).toBe('alreadyUndone')
  await undo(home.profile, undone.changeId)
  expect(home.read(MEMORY)).toBe('A')
  expect((await listHistory(home.profile, 'memory')).map((entry) => entry.undone)).toEqual([
    false,
    true,
    false,
  ])
})

test('undoing a skill’s creation does not strand a file added later', async () => {
  const home = scratchHome()
  const created = await asUser(home, skillStep({ action: 'create', name: 'a', content: skillText('a') }))
  const added = await asUser(home, skillStep(writeFile('a', 'assets/x')))
  expect(await codeOf(undo(home.profile, created.changeId))).toBe('undoCollides')
  await undo(home.profile, added.changeId)
  await undo(home.profile, created.changeId)
  expect(home.has('skills/a')).toBe(false)
})

test('a file is not restored into a skill that was deleted later', async () => {
  const home = scratchHome({ [SKILL]: skillText('a'), 'skills/a/assets/x': 'x' })
  const { changeId } = await asUser(
    home,
    skillStep({ action: 'remove_file', name: 'a', file_path: 'assets/x' }),
  )
  await asUser(home, skillStep({ action: 'delete', name: 'a' }))
  expect(await codeOf(undo(home.profile, changeId))).toBe('undoCollides')
})

test('what the plan says is what lands', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', '🙂', ' ', '\n', '\r\n', '§', '\n§\n'),
    maxLength: 6,
  })
  const operation = fc.record({
    action: fc.constantFrom('add', 'add', 'replace', 'remove'),
    content: text,
    old_text: fc.constantFrom('a', 'b', '🙂'),
  })
  const home = scratchHome(limitOf(20))
  const settings = await loadSettings(home.profile)
  await fc.assert(
    fc.asyncProperty(text, fc.array(operation, { minLength: 1, maxLength: 2 }), async (file, operations) => {
      home.write({ [MEMORY]: file })
      const change = [memoryStep(operations)]
      const planned = await attempt(async () =>
        plan(change, await diskReader(home.profile, settings)(change)),
      )
      const refusal = planned.ok ? planned.value.overLimit : planned.problem
      expect(await codeOf(asUser(home, ...change))).toBe(refusal?.code ?? 'ok')
      const bytes = refusal ? undefined : planned.value.files[0]?.after.bytes
      expect(home.read(MEMORY)).toBe(bytes ? Buffer.from(bytes).toString() : file)
      const { chars } = await memoryOf(home)
      expect(chars).toBe(
        refusal ? joined(...parseEntries(file)).replaceAll('🙂', 'x').length : planned.value.usage[0].after,
      )
    }),
  )
})

// Each edit gives one of four places a new text. Undoing one collides only if its place was edited again.
test.each([
  ['memory', MEMORY, (texts) => joined(...texts), replace],
  [
    'a skill',
    SKILL,
    (texts) => skillText('a', texts.join('\n')),
    (old, fresh) => skillStep(patch('a', old, fresh)),
  ],
])(
  'undo in %s keeps later changes or explains the conflict',
  { tags: 'long' },
  async (_, file, print, stepOf) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }),
        fc.nat(),
        async (places, pick) => {
          const texts = ['<a>', '<b>', '<c>', '<d>']
          const home = scratchHome({ [file]: print(texts) })
          const made = []
          for (const [n, place] of places.entries()) {
            made.push({ place, old: texts[place], ...(await asUser(home, stepOf(texts[place], `<${n}>`))) })
            texts[place] = `<${n}>`
          }
          const index = pick % made.length
          const { place, old, changeId } = made[index]
          const collides = places.lastIndexOf(place) > index
          expect(await codeOf(undo(home.profile, changeId))).toBe(collides ? 'undoCollides' : 'ok')
          expect(home.read(file)).toBe(print(collides ? texts : texts.with(place, old)))
        },
      ),
      { numRuns: 30 },
    )
  },
)

const USAGE = 'skills/.usage.json'
const RECORD = { use_count: 42, created_by: 'agent', created_at: '2020-01-01T00:00:00+00:00' }
const recordOfA = (home) => JSON.parse(home.read(USAGE)).a

test('an undo neither deletes nor archives a protected skill', async () => {
  const home = scratchHome({ 'skills/.archive/b/SKILL.md': skillText('b') })
  const changes = [
    await asUser(home, skillStep({ action: 'create', name: 'a', content: skillText('a') })),
    await asUser(home, skillStep({ action: 'restore', name: 'b', to: home.path('skills/b') })),
  ]
  home.write({ [USAGE]: '{"a": {"pinned": true}, "b": {"pinned": true}}' })
  const before = home.snapshot()
  for (const { changeId } of changes)
    expect(await codeOf(undo(home.profile, changeId))).toBe('skillProtected')
  expect(home.snapshot()).toEqual(before)
})

test('an edit to a protected skill can be undone', async () => {
  const home = scratchHome({ [SKILL]: skillText('a'), [USAGE]: '{"a": {"pinned": true}}' })
  const { changeId } = await asUser(home, skillStep(writeFile('a', 'templates/SKILL.md')))
  await undo(home.profile, changeId)
  expect(home.list('skills/a')).toEqual(['SKILL.md'])
})

test('undoing a delete brings the usage record back, each time', async () => {
  const home = scratchHome({ [SKILL]: skillText('a'), [USAGE]: JSON.stringify({ a: RECORD }) })
  let { changeId } = await asUser(home, skillStep({ action: 'delete', name: 'a' }))
  for (const expected of [42, undefined, 42]) {
    changeId = (await undo(home.profile, changeId)).changeId
    expect(recordOfA(home)?.use_count).toBe(expected)
  }
  expect(recordOfA(home)).toMatchObject(RECORD)

  await asUser(home, skillStep({ action: 'delete', name: 'a' }))
  await asUser(home, skillStep({ action: 'create', name: 'a', content: skillText('a') }))
  expect(recordOfA(home)).toMatchObject({ use_count: 0, created_by: null })
})

test('undoing a removal by hand keeps the record that was left', async () => {
  const home = scratchHome({
    [SKILL]: skillText('a'),
    [USAGE]: JSON.stringify({ a: { ...RECORD, pinned: true } }),
  })
  await asUser(home, skillStep(patch('a', 'Steps', 'Ways')))
  rmSync(home.path('skills/a'), { recursive: true })
  await undo(home.profile, (await listHistory(home.profile, 'skills'))[0].id)
  expect(recordOfA(home)).toMatchObject({ ...RECORD, pinned: true })
})

test('an editor that empties the file before it writes makes one entry, and a file left empty another', async () => {
  const home = scratchHome({ [MEMORY]: 'A' })
  const summaries = async () =>
    (await listHistory(home.profile, 'memory')).map(({ summary }) => summary.message)
  await summaries()
  const editor = new Worker(
    `const { writeFileSync } = require('node:fs')
    const { parentPort, workerData: path } = require('node:worker_threads')
    writeFileSync(path, '')
    parentPort.postMessage('emptied')
    setTimeout(() => writeFileSync(path, ${JSON.stringify(joined('A', 'B'))}), 50)`,
    { eval: true, workerData: home.path(MEMORY) },
  )
  await Promise.all([once(editor, 'message').then(summaries), once(editor, 'exit')])
  expect(await summaries()).toEqual(['Add to MEMORY.md: B'])

  home.write({ [MEMORY]: '' })
  expect(await summaries()).toHaveLength(2)
})
