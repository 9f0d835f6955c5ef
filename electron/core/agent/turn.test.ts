import { DatabaseSync } from 'node:sqlite'
import { expect, test, vi } from 'vitest'
import { withLocks } from '#core/config/lock.ts'
import { listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { chatHome, PROTOCOLS } from '#testing/chat.ts'
import { startCli } from '#testing/cli.ts'
import { remember } from '#testing/model-server.ts'
import { decode } from '#testing/requests.ts'

test.each(PROTOCOLS)(
  '%s: killed between a call and its result, a session resumes with a valid history',
  async (protocol) => {
    const home = await chatHome({ 'memories/MEMORY.md': 'Old' }, { protocol })
    const id = (await home.cli(['session', 'new'])).stdout.trim()
    home.model.reply({ calls: [{ name: 'skills_list', input: {} }, remember('New')] })
    // The held lock keeps the second call from returning.
    await withLocks(home.profile, [home.path('memories/MEMORY.md.lock')], async () => {
      const { child, finished } = startCli(home, ['chat', '-q', 'Go', '--resume', id])
      await vi.waitUntil(async () => (await listMessages(home.profile, id)).length === 3, { timeout: 20_000 })
      child.kill('SIGKILL')
      await finished
    })

    const resumed = await home.cli(['chat', '-q', 'Again', '--resume', id, '--format', 'stream-json'])
    expect(resumed).toMatchObject({ code: 0, stdout: expect.not.stringContaining('tool_result') })
    const sent = JSON.stringify(decode(home.model.requests[1]).steps)
    expect(sent.match(/call_\d|app closed|Again/g)).toEqual([
      'call_1',
      'call_2',
      'call_1',
      'call_2',
      'app closed',
      'Again',
    ])
    expect(home.read('memories/MEMORY.md')).toBe('Old')
  },
)

test('a stop between calls answers the rest without running them', async () => {
  const home = await chatHome()
  home.model.reply({ calls: [remember('A'), remember('B')] })
  const stop = new AbortController()
  const turn = await home.say('Go', {
    signal: stop.signal,
    onEvent: ({ message }) => message?.role === 'tool' && stop.abort(),
  })
  expect(turn).toMatchObject({ status: 'stopped', toolReplies: [{ success: true }, { success: false }] })
  expect(home.read('memories/MEMORY.md')).toBe('A')
})

test('a turn ends at talaria.max_turns', async () => {
  const home = await chatHome({}, { config: 'talaria:\n  max_turns: 2\n' })
  home.model.reply(...['A', 'B', 'C'].map((fact) => ({ calls: [remember(fact)] })))
  expect((await home.say('Go')).problem.code).toBe('outOfSteps')
  expect(home.model.requests).toHaveLength(2)
})

test('an empty message opens no session; an empty reply is a failure', async () => {
  const home = await chatHome()
  await expect(home.begin(' \n')).rejects.toThrow(/empty/)
  expect(await listSessions(home.profile)).toEqual([])
  home.model.reply({ text: '' })
  expect((await home.say('Go')).problem.code).toBe('replyEmpty')
})

const FAILING = { name: 'terminal', input: { command: 'exit 1' } }
const LISTING = { name: 'skills_list', input: {} }

test.each([
  ['a failed command', [[FAILING]], 'replyEmpty', ''],
  ['a look that worked', [[LISTING]], 'replyEmpty', ''],
  ['a failed command beside a save', [[FAILING, remember('A')]], 'replyEmpty', ''],
  ['a refused save', [[remember('x'.repeat(3000))]], 'replyEmpty', 'Said first.'],
  ['a save', [[remember('A')]], undefined, 'Said first.'],
  ['a failed command, then a save', [[FAILING], [remember('A')]], 'replyEmpty', ''],
])('an empty last reply after %s', async (_, [first, ...later], code, text) => {
  const home = await chatHome()
  home.model.reply({ text: 'Said first.', calls: first }, ...later.map((calls) => ({ calls })), { text: '' })
  const turn = await home.say('Go')
  expect([turn.status, turn.problem?.code, turn.text]).toEqual([code ? 'failed' : 'done', code, text])
})

test(
  'a reply is stored once another program lets go of the database',
  { tags: 'long', timeout: 40_000 },
  async () => {
    const home = await chatHome()
    const { id } = await home.say('Hello')
    using other = new DatabaseSync(home.path('talaria/sessions.db'))
    home.model.reply(() => (other.exec('BEGIN EXCLUSIVE'), { text: 'Worth keeping' }))
    const onEvent = ({ status }) => status?.code === 'statusWaitingToStore' && other.exec('COMMIT')
    const { status, messages } = await home.say('Go', { resume: id, onEvent })
    expect([status, messages.length, messages.at(-1).text]).toEqual(['done', 4, 'Worth keeping'])
  },
)
