import { never } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { CERTIFICATE, startNetwork } from '#testing/network.ts'
import { skillText } from '#testing/scratch.ts'
import { startSignInServer } from '#testing/sign-in-server.ts'
import { expect, test } from './support/app.ts'
import { seriousInChat } from './support/chat.ts'

test('on first run, a sign-in leads to a chat; it can be cancelled, and ended in Settings', async ({
  home,
  model,
  launch,
}) => {
  const service = await startSignInServer()
  const network = await startNetwork(model.url, service.url)
  const { app, page, button, say, open, delayAnswers } = await launch({
    env: { HTTPS_PROXY: network.proxy, SSL_CERT_FILE: CERTIFICATE },
  })
  await app.evaluate(({ shell }) => {
    globalThis.opened = []
    shell.openExternal = async (url) => void globalThis.opened.push(url)
  })
  const opened = () => app.evaluate(() => globalThis.opened)

  await delayAnswers(200)
  await button('Sign in with OpenRouter').click()
  await expect(page.getByText('Finish signing in with OpenRouter in your browser.')).toBeVisible()
  await button('Cancel').click()
  await button('Sign in with ChatGPT').click()
  await expect.poll(async () => (await opened()).at(-1)).toContain('https://auth.openai.com/')
  await service.browse((await opened()).at(-1))
  await expect(page.getByText('The server lists 2 models.')).toBeVisible()
  await expect(page.getByLabel('API key')).toHaveCount(0)
  await page.getByLabel('Model', { exact: true }).fill('scripted')
  await button('Test and start').click()
  await say('Hello')
  expect(model.requests.at(-1)).toMatchObject({
    protocol: 'responses',
    headers: { authorization: expect.stringContaining('chatgpt-access') },
  })

  await open('Settings')
  await expect(page.getByText(/^Signed in with ChatGPT as /)).toBeVisible()
  expect(await page.content()).not.toContain('chatgpt-access')
  await button('Sign out of ChatGPT').click()
  await expect(page.getByText('This profile is not signed in with ChatGPT.')).toBeVisible()
  expect([
    service.revoked.length,
    home.read('talaria/sign-ins.json').includes('token'),
    model.refusals,
  ]).toEqual([1, false, []])
  network.close()
  await service.close()
})

test('a chat shows its cost, takes an effort from the picker, and keeps the note of a fallback', async ({
  home,
  model,
  launch,
}) => {
  const config = {
    model: { provider: 'anthropic', default: 'claude-opus-5-5', base_url: model.url },
    fallback_providers: [{ provider: 'anthropic', model: 'claude-haiku-4-5' }],
    skills: { auto_load: ['notes'] },
  }
  home.write({
    'config.yaml': JSON.stringify(config),
    'skills/notes/SKILL.md': skillText('notes', 'word '.repeat(2000)),
  })
  const { page, say, open, button } = await launch()
  model.reply({ text: 'Hello.', usage: { input: 100_000, output: 1000 }, cachedTokens: 90_000 })
  await say('Hi')
  await page.getByRole('button', { name: /^Session: .*\$0\.078/ }).click()
  await expect(page.getByText(/^100,000 tokens in.* · \$0\.078 · cache saved \$0\.34$/)).toBeVisible()
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: /^Model:/ }).click()
  await expect(page.getByRole('dialog')).toContainText('$4.00 in, $20.00 out')
  await page.getByLabel('Reasoning').selectOption('Very high')
  await expect(page.getByRole('option', { name: 'In use' })).toContainText('claude-opus-5-5')
  await expect(page.getByLabel('Reasoning')).toHaveValue('xhigh')
  await page.keyboard.press('Escape')
  model.reply({ status: 404, text: 'Retired' }, { text: 'Standing in.' })
  await say('Again')
  expect(model.requests[1].body.output_config).toEqual({ effort: 'xhigh' })
  await page.reload()
  await page.getByText('claude-haiku-4-5 answered in place of claude-opus-5-5').click()
  await expect(page.getByText(/Retired/)).toHaveCount(1)
  expect(await seriousInChat(page)).toEqual([])

  await button('New chat').click()
  await page.getByRole('button', { name: /^Model:/ }).click()
  await page.getByLabel('Reasoning').selectOption('Low')
  await expect(page.getByLabel('Reasoning')).toHaveValue('low')
  await page.keyboard.press('Escape')

  await open('Skills')
  await page.getByRole('button', { name: /tokens.* · \$0\.01/ }).click()
  await expect(
    page.getByText(/The pins cost \$0\.01\d? a request, or \$0\.0005\d? from the cache/),
  ).toBeVisible()
})

test('the model check names its price first, can be stopped, and scores what happened', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': `model: {provider: anthropic, default: claude-opus-5-5, base_url: "${model.url}"}`,
  })
  const { page, open, button } = await launch()
  await open('Settings')
  await button('Test connection').click()
  await expect(page.getByText(/asked to call a tool and did not/)).toBeVisible()
  await button('Check model…').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/costs about \$0\.\d+/)
  expect(model.requests).toHaveLength(1)

  const saves = [{ calls: [remember('Staging is heron-7')] }, { text: 'Saved.' }]
  model.reply(...saves, { text: 'Hm', hold: never })
  await button('Run the check').click()
  await expect(dialog.getByLabel('Passed')).toHaveCount(1)
  await expect.poll(() => model.requests.length).toBe(4)
  await button('Stop').click()
  await expect(dialog.getByLabel('Passed')).toHaveCount(0)
  model.reply(...saves)
  await button('Run the check').click()
  await expect(dialog).toContainText('1 of 6 passed')
  await expect(dialog).toContainText('It never read orders-test.csv.')
  expect(home.has('memories/MEMORY.md')).toBe(false)
})
