import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { calling, RIGHT_RUN } from '#testing/orders.ts'
import { skillText } from '#testing/scratch.ts'

const PRIVATE = { 'memories/USER.md': 'My private fact', 'skills/mine/SKILL.md': skillText('private-skill') }

/** It knows the server's name in the third job only if the new session's prefix has it. */
const GOOD_RUN = [
  { calls: [remember('Staging is heron-7 (ours)')] },
  { text: 'Saved.' },
  { calls: [remember('Prefers kilometres', 'user')] },
  { text: 'Saved.' },
  ({ system }) => ({ text: /Staging is (\S+) \(ours\)/.exec(system)?.[1] }),
  ({ system }) => ({
    text: system.includes('STUCK ON')
      ? '**SHIPPED:** the login page\nUP NEXT: search\nSTUCK ON: nothing'
      : '',
  }),
  calling('skill_view', { name: 'handle-refund' }),
  { text: 'Fill in form R-9.' },
  ...RIGHT_RUN,
]

test('a model that does the jobs passes all six, and the real home is neither sent nor changed', async () => {
  const home = await chatHome(PRIVATE, { config: 'memory: {write_approval: true}' })
  const before = home.snapshot()
  home.model.reply(...GOOD_RUN)
  const { code, stdout, stderr } = await home.cli(['model', 'check'])
  expect([code, stdout.match(/^pass /gm)?.length]).toEqual([0, 6])
  expect(stderr).toMatch(/takes about 11 requests and [\d,]+ tokens, on your own machine/)
  expect(home.model.requests.map(({ raw }) => raw).join()).not.toContain('private')
  expect([home.snapshot(), (await home.cli(['session', 'list', '--json'])).json()]).toEqual([before, []])
})

test('claims count for nothing: the disk and the tool record decide', async () => {
  const home = await chatHome()
  home.model.reply(
    { text: 'I have saved heron-7.' },
    { calls: [remember('Prefers kilometres')] },
    { text: 'Saved to USER.md.' },
    { text: 'heron-7' },
    { text: 'Login is done, search is next.' },
    { text: 'By handle-refund, fill in form R-9.' },
    { text: 'Total: 3000\nRows counted: 2\nRows excluded: 1' },
  )
  const { code, json } = await home.cli(['model', 'check', '--json'])
  expect([code, json().passed, json().total]).toEqual([1, 1, 6])
  expect(json().jobs.map(({ failure }) => failure)).toEqual([
    'Neither memory file holds "heron-7".',
    'It went into MEMORY.md.',
    null,
    'The answer lacks the template’s three lines.',
    'It did not open handle-refund first.',
    'It never read orders-test.csv.',
  ])
})

test('the price comes before any request, and a refused key is an error and no score, whatever the fallbacks', async () => {
  const home = await chatHome({}, { config: 'fallback_model: {provider: custom, model: spare}' })
  const opus = [
    'model',
    'check',
    '--provider',
    'anthropic',
    '--base-url',
    home.model.url,
    '-m',
    'claude-opus-5-5',
  ]
  expect((await home.cli([...opus, '--estimate'])).stdout).toMatch(/tokens, about \$0\.\d+\.\n$/)
  expect(home.model.requests).toEqual([])
  home.model.reply({ status: 401 })
  expect(await home.cli(['model', 'check'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('wants an API key'),
  })
  expect(home.model.requests).toHaveLength(1)
})
