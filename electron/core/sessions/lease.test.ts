import { expect, onTestFinished, test, vi } from 'vitest'
import { deleteSessions } from '#core/features/user-data'
import { chatHome } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { holdSession } from './lease.ts'
import { listMessages } from './store.ts'

test('a second writer is told who has the session, and adds nothing', async () => {
  const home = await chatHome()
  const turn = await home.begin('First', { source: 'window' })
  const { id } = turn.session
  const second = await home.cli(['chat', '-q', 'Second', '--resume', id])
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`from window (process ${process.pid}`),
  })
  await expect(deleteSessions(home.profile, [id])).rejects.toThrow(/busy/)
  await turn.run()
  expect((await home.say('Third', { resume: id })).messages.map(({ text }) => text)).toEqual([
    'First',
    'OK',
    'Third',
    'OK',
  ])
})

test('a turn that slept past its lease writes nothing once another has run', async () => {
  let now = Date.now()
  const home = await chatHome({}, { host: { now: () => now } })
  const sleeper = await home.begin('First')
  now += 61_000
  const { messages, id } = await home.say('Second', { resume: sleeper.session.id })
  home.model.reply({ calls: [remember('Stale')] })
  expect(await sleeper.run()).toMatchObject({ status: 'failed', problem: { code: 'sessionTaken' } })
  expect(await listMessages(home.profile, id)).toEqual(messages)
  expect(home.has('memories/MEMORY.md')).toBe(false)
})

test('a lease is renewed while held, but not won back once lost', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  let now = Date.now()
  const home = await chatHome({}, { host: { now: () => now } })
  const { id } = await home.say('Hi')
  const lease = await holdSession(home.profile, id, 'window')
  now += 50_000
  vi.advanceTimersByTime(20_000)
  await vi.waitUntil(() => home.read('talaria/sessions.db').includes(String(now + 60_000)))
  now += 50_000
  await expect(home.begin('Busy', { resume: id })).rejects.toThrow(/busy/)

  now += 61_000
  await home.say('Taken', { resume: id })
  vi.advanceTimersByTime(20_000)
  await vi.waitUntil(() => lease.lost.aborted)
  expect(lease.lost.reason.problem.code).toBe('sessionTaken')
})

test('a turn that cannot begin lets go of the session', async () => {
  const home = await chatHome()
  const { id } = await home.say('Hi')
  await expect(home.begin('Again', { resume: id, skills: ['gone'] })).rejects.toThrow(/gone/)
  expect((await home.say('Again', { resume: id })).messages).toHaveLength(4)
})
