import { expect, test } from 'vitest'
import { closing } from '#testing/recall-home.ts'
import { startMem0 } from '#testing/recall-servers.ts'
import { person } from '#testing/telegram-server.ts'
import { heard, runningBot } from '#testing/telegram.ts'

async function botWithMem0() {
  const mem0 = await closing(startMem0())
  const bot = await runningBot({
    files: mem0.files,
    env: 'TELEGRAM_GROUP_ALLOWED_USERS=9\n',
    config: `  recall: { enabled: true, agreed_to: "mem0 ${mem0.url}" }\nmemory:\n  provider: mem0\n`,
  })
  return { ...bot, mem0 }
}

test('a group neither reads nor feeds external memory; a private chat does', async () => {
  const { telegram, model, mem0 } = await botWithMem0()
  mem0.remember('Drinks oolong')
  const chat = { id: -100_500, type: 'supergroup', title: 'Team' }
  await telegram.ask('A guest asks', { chat, from: person(9) })
  await telegram.ask('The owner asks', { chat })
  await telegram.ask('In private')
  await expect.poll(mem0.turns).toEqual([['In private', 'OK']])
  expect(mem0.heard()).not.toContain('asks')
  expect(model.requests.map((request) => heard(request).includes('oolong'))).toEqual([false, false, true])
})

test('a provider that is down costs a warning after the reply', async () => {
  const { telegram, mem0 } = await botWithMem0()
  mem0.fail(() => ({ status: 503 }))
  expect(await telegram.ask('Hello')).toBe('OK')
  expect((await telegram.next()).text).toContain('Nothing was recalled for this message.')
})
