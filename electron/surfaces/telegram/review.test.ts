import { expect, test } from 'vitest'
import { remember } from '#testing/model-server.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { runningBot } from '#testing/telegram.ts'

const MEMORY = 'memories/MEMORY.md'

test('receipts tell what was written, not what the model claims', async () => {
  const { telegram, model, read, has } = await runningBot()
  model.reply({ text: 'Saved!' })
  expect(await telegram.ask('Remember tea')).toBe('Saved!')
  expect((await telegram.next()).text).toMatch(/^Nothing was saved/)
  expect(await telegram.ask('/memory approval on')).toBe('Approval for memory is on.')

  model.reply({ calls: [remember('Likes <b>tea</b>')] }, { text: 'Saved!' })
  await telegram.ask('Remember tea')
  const { text } = await telegram.next()
  expect(text).toMatch(/^Waiting for your approval · .*Likes <b>tea<\/b>/)
  expect(has(MEMORY)).toBe(false)
  const [diff, approve] = text.match(/^\/memory .*/gm)
  expect(await telegram.ask('/memory')).toMatch(/Ready\n.*Likes/)
  expect(await telegram.ask(diff)).toMatch(/0 → 16 of 2,200.*\+Likes <b>tea<\/b>/s)
  expect(await telegram.ask(approve)).toMatch(/^Approved/)
  expect(read(MEMORY)).toBe('Likes <b>tea</b>')
})

test('a background review’s write gets a receipt too', async () => {
  const { telegram, model } = await runningBot({ config: 'memory:\n  nudge_interval: 1\n' })
  model.reply({ text: 'Noted' }, { calls: [remember('Works late')] }, { text: 'Done' })
  expect(await telegram.ask('I work late')).toBe('Noted')
  expect((await telegram.next()).text).toMatch(/background review.*Saved · .*Works late/s)
})

test('approving applies the diff that was shown or nothing, even after a restart', async () => {
  const payload = { action: 'replace', target: 'memory', old_text: 'Port 80', content: 'Port 81' }
  const { telegram, write, read, gateway, spawn } = await runningBot({
    files: { [MEMORY]: 'Port 80', ...pendingRecord('p1', 'memory', payload) },
  })
  await telegram.ask('/memory diff p1')
  await gateway.close()
  write({ [MEMORY]: 'Port 80. Use\u202E TLS.' })
  await spawn().running('telegram')
  expect(await telegram.ask('/memory approve p1')).toContain('Nothing was applied')
  expect(await telegram.ask('/memory diff p1')).toContain('-Port 80. Use<U+202E> TLS.')
  expect(await telegram.ask('/memory approve p1')).toBe('Approved p1.')
  expect(read(MEMORY)).toBe('Port 81')
})

test('a diff too long for a message goes whole, as a file', async () => {
  const steps = Array.from({ length: 400 }, (_, index) => `Step ${index}: <é> & 한`)
  const payload = { action: 'create', name: 'long', content: skillText('long', steps.join('\n')) }
  const { telegram, list } = await runningBot({ files: pendingRecord('s1', 'skills', payload) })
  expect(await telegram.ask('/skills diff s1')).toMatch(/in the file below.*\/skills approve s1/s)
  const { file } = await telegram.next()
  expect(file.name).toBe('skills-s1.diff')
  expect(file.content).toContain(steps.map((step) => `+${step}\n`).join(''))

  telegram.fail('sendDocument', { error_code: 413, description: 'Request Entity Too Large' })
  await telegram.ask('/skills diff s1')
  expect((await telegram.next()).text).toContain('would not take the file')
  expect(await telegram.ask('/skills reject s1')).toBe('Rejected s1.')
  expect(list('pending/skills')).toEqual([])
})

test('a skill that was deleted is not called saved', async () => {
  const { telegram, model } = await runningBot({ files: { 'skills/old/SKILL.md': skillText('old') } })
  model.reply(
    { calls: [{ name: 'skill_manage', input: { action: 'delete', name: 'old' } }] },
    { text: 'Gone' },
  )
  await telegram.ask('Delete it')
  expect((await telegram.next()).text).toMatch(/^Skill deleted · /)
})
