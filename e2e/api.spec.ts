import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { apiClient } from '#testing/gateway.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'

test('the window serves the API once it is switched on, and through a rename', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'profiles/work/config.yaml': model.config,
    'profiles/work/.env': 'API_SERVER_ENABLED=true\nAPI_SERVER_PORT=0\n',
  })
  const { app, page, button, open } = await launch({ args: ['-p', 'work'] })
  const copied = () => app.evaluate(({ clipboard }) => clipboard.readText())
  const globals = () => app.evaluate(() => [Request, Response].map(String))
  const before = await globals()
  const section = page.getByRole('region', { name: 'API', exact: true })
  const state = section.locator('output')
  const toggle = section.getByRole('switch', { name: 'Serve the API' })
  const address = async () => {
    await expect(state).toContainText(/Running\s*http:\/\/127\.0\.0\.1:/)
    return state.locator('.mono').innerText()
  }
  await open('Settings', 'API and Telegram')
  await expect(state).toHaveText('Off')

  await toggle.click()
  await expect(section.getByRole('alert')).toContainText('The API has no key')
  await expect(button('API: Stopped')).toBeVisible()
  await button('Enter a key…').click()
  await page.getByRole('dialog').getByLabel('Key', { exact: true }).fill('short')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('fewer than 16 characters')
  await page.getByRole('dialog').getByLabel('Key', { exact: true }).fill('a key of "my" own #1')
  await page.keyboard.press('Enter')
  const own = apiClient(await address(), { apiKey: 'a key of "my" own #1' })
  expect((await own.models.list()).data[0]?.id).toBe('work')

  await button('Generate and copy').click()
  await button('Replace and copy').click()
  await expect(page.getByText('on the clipboard')).toBeVisible()
  const apiKey = await copied()
  expect(home.read('profiles/work/.env')).toContain(`API_SERVER_KEY=${apiKey}\n`)
  expect(apiKey).toMatch(/^[\da-f]{64}$/)
  expect(await page.content()).not.toContain(apiKey)

  const port = section.getByLabel('Port')
  await port.fill(new URL(model.url).port)
  await port.press('Enter')
  await expect(section.getByRole('alert')).toContainText('is in use')
  await port.fill('0')
  await port.press('Enter')
  const baseURL = await address()
  await expect(button('API: Running')).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])

  await button('Copy the example').click()
  await expect.poll(copied).toContain(baseURL)
  const env = { PATH: process.env.PATH, API_SERVER_KEY: apiKey }
  // A real shell reads the example. curl may not be installed, so its arguments are sent from here.
  const script = `curl() { printf '%s\\0' "$@"; }\n${await copied()}`
  const { stdout } = await promisify(execFile)('sh', ['-c', script], { env })
  const [url = '', , bearer = '', , type = '', , body] = stdout.split('\0')
  const sent = Object.fromEntries([bearer, type].map((header) => header.split(': ')))
  const answer = await fetch(url, { method: 'POST', headers: sent, body })
  expect(await answer.json()).toMatchObject({ choices: [{ message: { content: 'OK' } }] })
  await expect(page.getByRole('button', { name: /Hello/ }).first()).toBeVisible()
  expect(await globals()).toEqual(before)

  model.reply({ text: 'Under way', hold: new Promise(() => undefined) })
  const ask = { model: 'work', messages: [{ role: 'user' as const, content: 'Take your time' }] }
  const headers = { 'X-Hermes-Session-Id': 'kept' }
  const stream = await apiClient(baseURL, { apiKey }).chat.completions.create(
    { ...ask, stream: true },
    { headers },
  )
  const ending = Array.fromAsync(stream).catch((error) => error)
  await button('Profile: work').click()
  await page.getByRole('menuitem', { name: 'Rename profile' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('job')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('The agent is working')
  stream.controller.abort()
  await ending
  await expect(async () => {
    await page
      .getByRole('dialog')
      .getByLabel('Name')
      .press('Enter', { timeout: 1000 })
      .catch(() => undefined)
    await expect(button('Profile: job')).toBeVisible({ timeout: 2000 })
  }).toPass()

  await button('API: Running').click()
  const renamed = apiClient(await address(), { apiKey, maxRetries: 0 })
  expect((await renamed.models.list()).data[0]?.id).toBe('job')
  await renamed.chat.completions.create(ask, { headers })
  expect(model.requests.at(-1).raw).toContain('Under way')
  expect(home.list('profiles')).toEqual(['job'])

  await toggle.click()
  await expect(state).toHaveText('Off')
  await expect(page.getByRole('button', { name: /^API:/ })).toHaveCount(0)
})
