import { startModelServer } from '#testing/model-server.ts'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'

test('a reply streams, stops, and its session resumes after a restart', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config, 'skills/tidy/SKILL.md': skillText('tidy', 'Sort the imports.') })
  const first = await launch()
  model.reply(
    { calls: [{ name: 'skill_view', input: { name: 'tidy' } }] },
    { text: 'Half of an answer', hold: new Promise(() => undefined) },
  )
  await first.page.getByRole('textbox', { name: 'Message' }).fill('Tidy up')
  await first.button('Send').click()
  await expect(first.page.getByText('Half of an answer')).toBeVisible()
  await first.button('Stop').click()
  await expect(first.page.getByText('Stopped.')).toBeVisible()

  await first.page.getByText('Read skill tidy').click()
  await expect(first.page.getByText('Sort the imports.')).toBeVisible()
  await expect(first.page.getByRole('main')).not.toContainText('"success"')
  await first.page.getByRole('textbox', { name: 'Message' }).fill('not sent yet')
  await first.app.close()

  home.write({ 'memories/MEMORY.md': 'Learned meanwhile' })
  const { page, button, say } = await launch()
  await button('Tidy up').click()
  await expect(page.getByText('Half of an answer')).toBeVisible()
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('not sent yet')
  await say('Go on')
  const [, before, after] = model.requests.map(({ body }) => body.messages)
  expect(after).toEqual([
    ...before,
    { role: 'assistant', content: 'Half of an answer' },
    { role: 'user', content: 'Go on' },
  ])

  const [{ id }] = (await home.cli(['session', 'list', '--json'])).json()
  model.reply({ text: 'Said in a terminal' })
  await home.cli(['chat', '-q', 'From outside', '--resume', id])
  await expect(page.getByText('Said in a terminal')).toBeVisible()
})

test('it chats with Anthropic, using the key in .env', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': 'model: claude-test\n',
    '.env': `ANTHROPIC_API_KEY=sk-ant-secret\nANTHROPIC_BASE_URL=${model.url}\n`,
  })
  const { page, say } = await launch()
  model.reply({ text: 'Bonjour', cachedTokens: 900 })
  await say('Hello')
  await expect(page.getByText('Bonjour')).toBeVisible()
  await expect(page.getByRole('contentinfo')).toContainText('90% cached')
  expect(model.requests).toMatchObject([
    { path: expect.stringMatching(/^\/v1\/messages\b/), headers: { 'x-api-key': 'sk-ant-secret' } },
  ])
})

test('each failure gives its cause and the next step, and loses nothing typed', async ({
  home,
  model,
  launch,
}) => {
  const config = `${model.config}  api_key: sk-wrong-key-0123456789\n`
  home.write({ 'config.yaml': config })
  const { page, say, button } = await launch()
  const conversation = page.getByRole('region', { name: 'Conversation' })
  async function failsThenRetries(typed, message, mend = () => undefined) {
    await say(typed)
    await expect(conversation.getByRole('alert')).toContainText(message, { timeout: 30_000 })
    await expect(conversation.getByText(typed)).toBeVisible()
    mend()
    model.reply({ text: `Answer to ${typed}` })
    await button('Retry').click()
    await expect(conversation.getByText(`Answer to ${typed}`)).toBeVisible()
    await expect(conversation.getByRole('alert')).toHaveCount(0)
    expect(model.requests.at(-1).body.messages.at(-1).content).toContain(typed)
  }

  model.reply({ status: 401, text: 'Incorrect key sk-wrong-key-0123456789' })
  await failsThenRetries(
    'first',
    /rejected the API key in model\.api_key.*Incorrect key \[key\].*Enter a valid key/,
  )
  model.reply({ status: 429, text: 'Slow down', headers: { 'retry-after': '600' } })
  await failsThenRetries('second', /rate limiting.*Slow down.*Wait 600 s and retry/)

  const gone = await startModelServer()
  await gone.close()
  home.write({ 'config.yaml': gone.config })
  await failsThenRetries('third', /cannot be reached.*REFUSED.*Check that it is running/, () =>
    home.write({ 'config.yaml': config }),
  )

  home.write({ 'config.yaml': `${config}memory: [oops\n` })
  const box = page.getByRole('textbox', { name: 'Message' })
  await box.fill('fourth')
  await box.press('Enter')
  await expect(page.locator('.composer').getByRole('alert')).toContainText(
    /config\.yaml does not parse, at line 6.*Mend that line/,
  )
  await expect(box).toHaveValue('fourth')
  home.write({ 'config.yaml': config })
  await say('fourth')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a long conversation follows its end until the user scrolls up, and keeps that place', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { page, say, open } = await launch()
  const paragraphs = (name) => Array.from({ length: 60 }, (_, line) => `${name} line ${line}.`).join('\n\n')
  model.reply({ text: paragraphs('First') }, { text: paragraphs('Second') })
  await say('One')
  await expect(page.getByText('First line 59.')).toBeInViewport()
  await page.getByText('First line 59.').hover()
  await page.mouse.wheel(0, -900)
  await expect(page.getByText('First line 59.')).not.toBeInViewport()

  const line = page.getByText('First line 25.')
  const top = async () => (await line.boundingBox()).y
  await expect(line).toBeInViewport()
  let left
  await expect.poll(async () => left === (left = await top())).toBe(true)
  await open('Memory')
  await expect(line).toHaveCount(0)
  await page
    .getByRole('region', { name: 'Sessions' })
    .getByRole('button', { name: 'One', exact: true })
    .click()
  await expect.poll(async () => Math.abs((await top()) - left)).toBeLessThan(2)
  await say('Two')
  await expect(page.getByText('Second line 59.')).toBeInViewport()
})
