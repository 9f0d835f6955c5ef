import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { reject } from '#core/changes/decide.ts'
import { listHistory, undo } from '#core/changes/history.ts'
import { convertMemory, listConversions } from '#core/features/memory-editor/editor.ts'
import { listRemoved } from '#core/features/memory-editor/removed.ts'
import { nextToSend, settle } from '#core/features/telegram/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import {
  add,
  asAgent,
  asUser,
  codeOf,
  GATED,
  joined,
  MEMORY,
  remove,
  replace,
  USER,
} from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { remember } from '#testing/model-server.ts'
import { eraseForGood, previewErase } from './erase.ts'

const TEXT = 'The door code is zanzibar'
const holders = (home) =>
  readdirSync(home.dir, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes('zanzibar'))
    .map(({ name }) => name.replace(/-wal$|\.\d+$/, ''))

test('the bytes go from the record; other history stays and undoes', async () => {
  const home = scratchHome({ [MEMORY]: 'A' })
  await asAgent(home, add(TEXT))
  await asUser(home, add('B'))
  await asUser(home, replace(TEXT, `${TEXT}, upstairs`))
  await asUser(home, remove('upstairs'))
  await asAgent(home, add(`${TEXT} ${'x'.repeat(2300)}`))
  await asUser(home, add(TEXT))
  home.write({ 'config.yaml': GATED })
  await asAgent(home, add(TEXT, 'user'))
  expect(await previewErase(home.profile, TEXT)).toMatchObject({ pending: 1, otherEntries: [] })
  expect(holders(home)).toContain('history.db')

  await eraseForGood(home.profile, TEXT, [])
  expect(holders(home)).toEqual([])
  expect(await listRemoved(home.profile)).toEqual([])
  const history = await listHistory(home.profile, 'memory')
  expect(history.map(({ summary }) => summary.params.text)).toEqual(['B'])
  await undo(home.profile, history[0].id)
  expect(home.read(MEMORY)).toBe('A')
})

test('the sessions that hold it go when asked, and no other', async () => {
  const home = await chatHome()
  const clean = await home.say('Hello')
  home.model.reply({ calls: [remember(TEXT)] })
  await home.say('Go')
  await home.say('It is in this prefix')
  const { sessions } = await previewErase(home.profile, TEXT)
  expect(sessions).toHaveLength(2)
  expect(holders(home)).toContain('sessions.db')
  await eraseForGood(
    home.profile,
    TEXT,
    sessions.map(({ id }) => id),
  )
  expect(holders(home)).toEqual([])
  expect((await listSessions(home.profile)).map(({ id }) => id)).toEqual([clean.id])
})

test('the record of a converted file lets go of it too', async () => {
  const text = `${TEXT} café`
  const home = scratchHome({ [MEMORY]: Buffer.from(joined(text, 'Thé vert'), 'latin1') })
  await convertMemory(home.profile, 'memory', (await listConversions(home.profile, 'memory'))[0])
  await eraseForGood(home.profile, text, [])
  expect(holders(home)).toEqual(['MEMORY.md.bak'])
  expect((await listRemoved(home.profile)).map((entry) => entry.text)).toEqual([])
  expect(holders(home)).toEqual(['MEMORY.md.bak'])
  expect(home.read(MEMORY)).toBe('Thé vert')
})

test('nothing is called erased while a file cannot be read', async () => {
  const home = scratchHome({ [MEMORY]: TEXT, [USER]: Buffer.from(joined(TEXT, 'Thé'), 'latin1') })
  expect(await codeOf(eraseForGood(home.profile, TEXT, []))).toBe('legacyEncoding')
  expect(home.read(MEMORY)).toBe(TEXT)
})

test('a Telegram reply that holds it is never sent', async () => {
  const home = scratchHome({ [MEMORY]: TEXT })
  const chat = { bot: '1', id: 2 }
  const parts = [
    { plain: `Saved: ${TEXT}`, html: `<b>Saved</b>: ${TEXT}` },
    { plain: 'Refused', fileName: 'a.diff', content: `+${TEXT}` },
    { plain: 'Other', html: 'Other' },
  ]
  await settle(
    home.profile,
    chat,
    [],
    parts.map((part) => ({ chat, language: 'en', part })),
  )
  await eraseForGood(home.profile, TEXT, [])
  expect(holders(home)).toEqual([])
  expect((await nextToSend(home.profile, chat))?.outgoing.part.plain).toBe('Other')
})

test('the preview shows every other text that would go', async () => {
  const home = scratchHome({
    [MEMORY]: joined('Port 80', 'Port 8080 is staging', 'Port 8000 stays', 'Other'),
  })
  const held = `Port 8081 ${'x'.repeat(2300)}`
  await asUser(home, remove('staging'))
  await asUser(home, remove('Other'))
  await asAgent(home, add(held))
  home.write({ 'config.yaml': GATED })
  await asAgent(home, add('Port 8082 waits'))
  await reject(home.profile, 'memory', [(await asAgent(home, add('Port 8083 was rejected'))).pendingId])
  expect(await previewErase(home.profile, 'Port 80')).toMatchObject({
    otherEntries: ['Port 8000 stays'],
    alsoErased: ['Port 8080 is staging', held, 'Port 8082 waits', 'Port 8083 was rejected'],
  })
  await eraseForGood(home.profile, 'Port 80', [])
  expect((await listRemoved(home.profile)).map(({ text }) => text)).toEqual(['Other'])
})
