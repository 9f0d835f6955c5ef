import { expect, test } from '../support/app.ts'
import { describeCounts, rememberAndRecall, reuse, SETTINGS } from './conversation.ts'

test('a real model saves a fact on being asked, a new session answers from it, and the prefix is evaluated once', async ({
  home,
  launch,
}) => {
  const model = { provider: 'builtin', default: process.env.TALARIA_TEST_MODEL, max_tokens: 200 }
  home.write({
    'config.yaml': `${SETTINGS}talaria: ${JSON.stringify({ model, max_turns: 3, local: { temperature: 0 } })}\n`,
  })
  const window = await launch()
  const sessions = await rememberAndRecall(home, window)
  console.log(`built-in: ${describeCounts(sessions)}`)
  expect(sessions[0][0].cacheRead).toBe(0)
  expect(sessions[1][0].cacheRead / sessions[1][0].input).toBeGreaterThan(0.8)
  expect(Math.min(...reuse(sessions))).toBeGreaterThanOrEqual(0.99)
  const { cacheRead, input } = sessions.flat().at(-1)
  await expect(window.page.getByRole('contentinfo')).toContainText(
    `${Math.floor((100 * cacheRead) / input)}%`,
  )
})
