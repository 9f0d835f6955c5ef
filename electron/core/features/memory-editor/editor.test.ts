import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { undo } from '#core/changes/history.ts'
import { codeOf, joined, MEMORY } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { convertMemory, editMemory, listConversions } from './editor.ts'

test.each([
  ['cp949', Buffer.from('c7d1b1dbc0bb', 'hex'), '한글을'],
  ['windows-1252', Buffer.from(joined('Café crème', 'Thé'), 'latin1'), joined('Café crème', 'Thé')],
  ['UTF-16', Buffer.from(`\uFEFF${joined('한글', 'B')}`, 'utf16le'), joined('한글', 'B')],
])('%s converts, and the old bytes stay as a backup', async (_, bytes, text) => {
  const home = scratchHome({ [MEMORY]: bytes })
  const [first] = await listConversions(home.profile, 'memory')
  expect(first.text).toBe(text)
  await convertMemory(home.profile, 'memory', first)
  expect(home.read(MEMORY)).toBe(first.text)
  const backups = home.list('memories').filter((name) => /\.bak\.\d+$/.test(name))
  expect(backups.map((name) => readFileSync(home.path('memories', name)))).toEqual([bytes])
  expect((await editMemory(home.profile, 'memory', { action: 'add', text: 'More' })).status).toBe('saved')
})

test('a file that changed since the preview is not converted', async () => {
  const home = scratchHome({ [MEMORY]: Buffer.from('Café noir', 'latin1') })
  const [first] = await listConversions(home.profile, 'memory')
  home.write({ [MEMORY]: Buffer.from('Thé vert', 'latin1') })
  const before = home.snapshot()
  expect(await codeOf(convertMemory(home.profile, 'memory', first))).toBe('reviewOutdated')
  expect(home.snapshot()).toEqual(before)
})

test('undoing a conversion from UTF-16 brings the old bytes back, or keeps the backup', async () => {
  const home = scratchHome({ [MEMORY]: Buffer.from(`\uFEFF${joined('한글', 'B')}`, 'utf16le') })
  const convert = async () =>
    convertMemory(home.profile, 'memory', (await listConversions(home.profile, 'memory'))[0])
  const { [MEMORY]: original } = home.snapshot()
  await undo(home.profile, (await convert()).changeId)
  expect(home.snapshot()[MEMORY]).toBe(original)

  const { changeId } = await convert()
  await editMemory(home.profile, 'memory', { action: 'add', text: 'More' })
  const edited = home.snapshot()
  expect(await codeOf(undo(home.profile, changeId))).toBe('undoCollides')
  expect(home.snapshot()).toEqual(edited)
})
