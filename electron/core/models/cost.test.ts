import { expect, test } from 'vitest'
import { readTail } from '#core/sessions/tail.ts'
import { createTranslator } from '#shared/i18n/translator.ts'
import { costWords } from '#shared/models/cost-words.ts'
import { totalUsage } from '#shared/models/usage.ts'
import { chatHome, hostedHome } from '#testing/chat.ts'
import { openAiChunk, sse } from '#testing/model-server.ts'
import { skillText } from '#testing/scratch.ts'

const { t } = createTranslator().i18n
/** $4 for a million tokens in, $0.20 from the cache, $20 out. */
const OPUS = 'claude-opus-5-5'
const REPLY = { text: 'OK', usage: { input: 100_000, output: 1000 }, cachedTokens: 90_000 }

test('a turn has its cost and what the cache saved; a session with an unpriced turn costs at least that', async () => {
  const home = await hostedHome({ provider: 'anthropic', default: OPUS }, 'ANTHROPIC_API_KEY=k')
  home.model.reply(REPLY)
  const { id: resume, usage } = await home.say('Go')
  expect(usage).toMatchObject({ cost: expect.closeTo(0.04 + 0.018 + 0.02), saved: expect.closeTo(0.342) })
  expect(costWords(usage, t)).toEqual(['$0.078', 'cache saved $0.34'])

  const second = await home.say('More', { resume, model: { model: 'claude-unlisted' } })
  expect(costWords(second.usage, t)).toEqual([])
  const { earlier } = await readTail(home.profile, resume, second.messages.at(-1).id + 1)
  expect(earlier.usage).toEqual(totalUsage(second.messages))
  expect(costWords(earlier.usage, t)[0]).toBe('at least $0.078')
})

test('OpenRouter’s own bill counts, also for a model that the catalogue lacks', async () => {
  const home = await hostedHome({ provider: 'openrouter', default: 'new/model' }, 'OPENROUTER_API_KEY=k')
  const usage = { prompt_tokens: 10, completion_tokens: 1, cost: 0.5, is_byok: false }
  home.model.reply({
    raw: (response) => response.write(openAiChunk({ content: 'OK' }, 'stop') + sse({ choices: [], usage })),
  })
  expect((await home.say('Go')).usage.cost).toBe(0.5)
})

test('a plan that is paid by the month has no price', async () => {
  const home = await hostedHome({ provider: 'kimi', default: 'kimi-for-coding' }, 'KIMI_API_KEY=sk-kimi-k')
  expect((await home.say('Go')).usage).toEqual({ input: 1000, output: 20, cacheRead: 0, cacheWrite: 0 })
})

test('the command line gives the cost of a turn and of the pins', async () => {
  const home = await chatHome({ 'skills/long/SKILL.md': skillText('long', 'word '.repeat(2000)) })
  home.write({
    'config.yaml': `model: {provider: anthropic, default: ${OPUS}, base_url: "${home.model.url}"}`,
  })
  home.model.reply(REPLY)
  const { stdout } = await home.cli(['chat', '-q', 'Go', '--format', 'stream-json'])
  expect(JSON.parse(stdout.trim().split('\n').at(-1))).toMatchObject({
    cost_usd: expect.closeTo(0.078),
    cache_saved_usd: expect.closeTo(0.342),
  })
  expect((await home.cli(['skills', 'pin', 'long'])).stderr).toMatch(
    /That is \$0\.01\d? a request, or \$0\.0005\d? from the cache/,
  )
})
