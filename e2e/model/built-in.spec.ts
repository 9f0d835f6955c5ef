import { expect, test } from '../support/app.ts'
import { conversationIn, FILES, reuse, SETTINGS } from './conversation.ts'

test('a real model streams in the window, queues a constrained call, and evaluates its prefix once', async ({
  home,
  launch,
}) => {
  const model = { provider: 'builtin', default: process.env.TALARIA_TEST_MODEL, max_tokens: 80 }
  home.write({
    ...FILES,
    'config.yaml': `${SETTINGS}talaria: ${JSON.stringify({ model, max_turns: 3, local: { temperature: 0 } })}\n`,
  })
  const window = await launch()
  const conversation = conversationIn(home, window)
  expect((await conversation.streamed('What is the capital of France?')).length).toBeGreaterThan(2)

  await conversation.showExamples()
  await window.say('Remember: I ride a bike.')
  const [queued] = home.list('pending/memory').map((name) => JSON.parse(home.read(`pending/memory/${name}`)))
  expect(queued.payload).toMatchObject({
    action: 'add',
    target: expect.stringMatching(/^(memory|user)$/),
    content: expect.any(String),
  })
  await window.button('Approve').first().click()
  await expect.poll(() => home.list('memories').filter((name) => name.endsWith('.md'))).toHaveLength(1)

  await conversation.changeTheDisk()
  const counts = (await conversation.replies()).map(({ usage }) => usage)
  console.log(`built-in: ${counts.map(({ cacheRead, input }) => `${cacheRead}/${input}`).join(' ')}`)
  expect(counts[0].cacheRead).toBe(0)
  expect(Math.min(...reuse(counts))).toBeGreaterThanOrEqual(0.99)
  const { cacheRead, input } = counts.at(-1)
  await expect(window.page.getByRole('contentinfo')).toContainText(
    `${Math.floor((100 * cacheRead) / input)}%`,
  )
})
