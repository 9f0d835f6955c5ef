import { AxeBuilder } from '@axe-core/playwright'
import { never } from '#testing/chat.ts'
import { openAiChunk } from '#testing/model-server.ts'
import { startNetwork } from '#testing/network.ts'
import { expect, test } from './support/app.ts'

test('keys are added and removed, and a provider that cannot be used gives way to another', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': `model:\n  provider: nous\n  default: theirs\nproviders:\n  box:\n    name: Work box\n    api: ${model.url}\n`,
    '.env': `GEMINI_BASE_URL=${model.url}\nXAI_API_KEY=xai-secret\n`,
  })
  const { page, open, button, say } = await launch()
  await expect(page.getByText(/cannot use Hermes’s sign-in to Nous Portal/)).toBeVisible()
  await expect(page.getByLabel('Provider')).toHaveValue('custom:box')
  await page.getByLabel('Model', { exact: true }).fill('scripted')
  await button('Test and start').click()
  await say('Hello')
  expect(home.read('config.yaml')).toMatch(/provider: nous.*talaria:.*provider: custom:box/s)

  await open('Settings', 'Keys')
  const dialog = page.getByRole('dialog')
  await button('Add a key').click()
  await dialog.getByLabel('Provider').selectOption('gemini')
  await dialog.getByLabel('API key').fill('google-secret')
  await page.keyboard.press('Enter')
  await expect(button('Replace the key for Google Gemini')).toBeVisible()
  expect(await page.content()).not.toContain('-secret')
  expect((await new AxeBuilder({ page }).setLegacyMode().include('.settings').analyze()).violations).toEqual(
    [],
  )
  await button('Remove the key for xAI').click()
  await dialog.getByRole('button', { name: 'Remove' }).click()
  await expect(page.getByText('XAI_API_KEY')).toHaveCount(0)
  expect(home.read('.env')).toBe(`GEMINI_BASE_URL=${model.url}\nGOOGLE_API_KEY=google-secret\n`)
})

test('the window goes through Chromium’s proxy, follows no redirect, and checks certificates', async ({
  home,
  model,
  launch,
}) => {
  const network = await startNetwork(model.url)
  const useServer = (url) =>
    home.write({
      'config.yaml': `model: {default: m, base_url: "${url}", api_key: k-123456789, stale_timeout_seconds: 2}`,
    })
  useServer('http://model.test/v1')
  const { page, say } = await launch({ args: [`--proxy-server=${network.proxy}`] })
  const alert = page.getByRole('alert').last()

  model.reply(
    { status: 429, headers: { 'retry-after': '0' } },
    { text: 'By proxy', headers: { 'x-region': Buffer.from('서울').toString('latin1') } },
  )
  await say('One')
  await expect(page.getByText('By proxy')).toBeVisible()
  expect(network.passed.at(-1)).toMatchObject({
    url: 'http://model.test/v1/chat/completions',
    headers: { authorization: 'Bearer k-123456789' },
  })

  model.reply({ status: 401, headers: { 'www-authenticate': 'Basic realm="model"' } })
  await say('Two')
  await expect(alert).toContainText('rejected the API key')

  model.reply({ text: 'Half a reply', hold: never })
  await say('Three')
  await expect(alert).toContainText('sent nothing for 2 s')
  await expect(page.getByText('Half a reply')).toBeVisible()

  model.reply({ status: 307, headers: { location: 'http://other.test/v1/chat/completions' } })
  await say('Four')
  await expect(alert).toContainText('redirects elsewhere (HTTP 307)')
  expect(JSON.stringify(network.passed)).not.toContain('other.test')

  model.reply({
    async raw(response) {
      response.write(openAiChunk({ content: 'Cut' }))
      await page.getByText('Cut', { exact: true }).waitFor()
      response.destroy()
    },
  })
  await say('Five')
  await expect(alert).toContainText('broke off')

  useServer('https://model.test/v1')
  await say('Six')
  await expect(alert).toContainText('certificate of https://model.test/v1 is not trusted')
  expect(model.requests).toHaveLength(6)
  network.close()
})
