import { expect, test } from 'vitest'
import { isUsersOwn, partsOf, withParts } from '#core/sessions/message-parts.ts'
import { listMessages } from '#core/sessions/store.ts'
import { chatHome, never } from '#testing/chat.ts'
import { Conversation } from './conversation.ts'

async function opened(options = {}, config = '') {
  const home = await chatHome({}, { config })
  const chat = new Conversation(home.profile, { source: 'tui', ...options })
  const say = async (said) => (await chat.send(typeof said === 'string' ? { text: said } : said)).ended
  const texts = async () =>
    (await listMessages(home.profile, chat.sessionId)).map(({ role, text }) => text ?? role)
  return { ...home, chat, say, texts }
}
const remember = (content) => ({
  calls: [{ name: 'memory', input: { action: 'add', target: 'memory', content } }],
})

test('a turn returns its own receipts, whatever the model claims', async () => {
  const { model, say } = await opened()
  model.reply(remember('Uses pnpm'), { text: 'Saved.' }, { text: 'Saved that too.' })
  expect((await say('Remember pnpm')).receipts).toMatchObject([{ subsystem: 'memory' }])
  expect((await say('Remember bun')).receipts).toEqual([])
})

test('what is said during a turn reaches the model after its tools, or is handed back', async () => {
  const { chat, model, say, texts } = await opened()
  expect(chat.steer({ text: 'Too early' })).toBe(false)
  model.reply(
    () => (chat.steer({ text: 'Use bun instead' }), remember('Uses pnpm')),
    () => (chat.steer({ text: 'Too late' }), { text: 'Done.' }),
  )
  expect(await say('Remember pnpm')).toMatchObject({ status: 'done', unsent: [{ text: 'Too late' }] })
  expect(await texts()).toEqual(['Remember pnpm', '', 'tool', 'Use bun instead', 'Done.'])
})

test('a retry replaces a finished answer, and goes on with one that was stopped', async () => {
  const { chat, model, say, texts } = await opened()
  expect(await chat.retrial()).toBeUndefined()
  model.reply({ text: 'First' }, { text: 'Second' })
  await say('Hello')
  await say((await chat.retrial()).said)
  expect(await texts()).toEqual(['Hello', 'Second'])

  model.reply(remember('Uses pnpm'), () => (chat.stop(), never))
  expect((await say('Remember pnpm')).status).toBe('stopped')
  expect(await chat.retrial()).toEqual({ said: {}, usedTools: false })
})

test('closing stops the turn, and then ends what the session owns', async () => {
  const { chat, model } = await opened()
  const order: string[] = []
  chat.runtime.part(
    class {
      [Symbol.asyncDispose] = async () => void order.push('disposed')
    },
  )
  model.reply(() => never)
  const { ended } = await chat.send({ text: 'Hello' })
  void ended.then(({ status }) => order.push(status))
  await chat.close()
  expect(order).toEqual(['stopped', 'disposed'])
})

test('a permission for the session holds in that conversation alone', async () => {
  let asked = 0
  const ask = async () => (asked++, 'session')
  const { chat, model, profile, say } = await opened({ ask })
  const touch = { calls: [{ name: 'terminal', input: { command: 'touch a' } }] }
  model.reply(touch, touch, { text: 'Done.' }, touch)
  await say('Twice')
  expect(asked).toBe(1)
  await chat.close()
  await using again = new Conversation(profile, { source: 'tui', ask, resume: chat.sessionId })
  await (
    await again.send({ text: 'Once more' })
  ).ended
  expect(asked).toBe(2)
})

test('a part is found by its kind, whatever its text looks like', () => {
  const parts = [
    { kind: 'instructions', text: 'Today is a holiday.\n\n<active_skill name="pdf">\nx\n</active_skill>' },
    { kind: 'skill', name: 'notes', text: '한글 🙂' },
  ]
  const message = withParts({ role: 'user', text: 'Continue from where you left off.' }, parts)
  expect(partsOf(JSON.parse(JSON.stringify(message)))).toEqual(parts)
  expect(isUsersOwn(message)).toBe(true)
})

test('a message that a release stored has its parts too', () => {
  const context = 'Today is Monday.\n\n<active_skill name="pdf">\nOne\n\nTwo\n</active_skill>'
  expect(partsOf({ role: 'user', text: 'Hi', context })).toMatchObject([
    { kind: 'date', text: 'Today is Monday.' },
    { kind: 'skill', name: 'pdf' },
  ])
  expect(isUsersOwn({ role: 'user', text: 'Continue from where you left off.' })).toBe(false)
})
