import { startNetwork } from '#testing/network.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { BOT_TOKEN, OWNER, person, startTelegramServer } from '#testing/telegram-server.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'

test('a bot is set up in the window, and works through Chromium’s proxy', async ({ home, model, launch }) => {
  const telegram = await startTelegramServer()
  const network = await startNetwork(telegram.url)
  const content = skillText('long', 'A step, en français.\n'.repeat(400))
  home.write({
    // Not a loopback name, which would go through Node. The proxy leads it to the local server.
    'config.yaml': `${model.config}talaria:\n  telegram:\n    api_root: http://model.test\n`,
    ...pendingRecord('s1', 'skills', { action: 'create', name: 'long', content }),
  })
  const { page, open, button } = await launch({ args: [`--proxy-server=${network.proxy}`] })
  await open('Settings', 'API and Telegram')
  const section = page.getByRole('region', { name: 'Telegram' })
  const dialog = page.getByRole('dialog')
  await expect(section).toContainText('Only one program may use a token')

  await button('Add token').click()
  await dialog.getByLabel('Bot token').fill('not a token')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('not a Telegram bot token')
  await dialog.getByLabel('Bot token').fill(` ${BOT_TOKEN} `)
  await page.keyboard.press('Enter')
  await expect(section).toContainText('Saved in .env')
  expect(home.read('.env')).toBe(`TELEGRAM_BOT_TOKEN=${BOT_TOKEN}\n`)
  expect(telegram.calls).toEqual([])

  telegram.state.webhook = 'https://hooks.example.test/secret'
  await section.getByRole('switch', { name: 'Answer in Telegram' }).click()
  await expect(section.getByRole('alert')).toContainText('already has a webhook')
  telegram.state.webhook = ''
  await section.getByRole('button', { name: 'Try again' }).click()
  await expect(section).toContainText('@talaria_test_bot')

  telegram.write('Hello', { from: person(OWNER, { first_name: 'Ada', username: 'ada' }) })
  telegram.write('Hello', { from: person(666, { first_name: '<img src=x>' }) })
  await expect(section.getByRole('list', { name: 'Turned away' })).toContainText('<img src=x>')
  await button(`Allow ${OWNER}`).click()
  await dialog.getByRole('button', { name: 'Allow' }).click()
  await expect(section.getByRole('list', { name: 'Allow-list' })).toContainText('Ada (@ada)')
  expect(await seriousFindings(page)).toEqual([])
  await button('Dismiss 666').click()
  await expect(section).not.toContainText('Turned away')
  expect(model.requests).toEqual([])

  expect(await telegram.ask(undefined, { document: telegram.upload('a.txt', 'From a file') })).toBe('OK')
  expect(model.requests[0].raw).toContain('From a file')
  await telegram.ask('/skills diff s1')
  expect((await telegram.next())?.file?.content).toContain('+A step, en français.\n'.repeat(400))
  const upload = network.passed.find(({ url }) => url?.endsWith('/sendDocument'))
  expect(upload?.headers['user-agent']).toContain('Electron')

  await section.getByLabel('Minutes of quiet').fill('90')
  await page.keyboard.press('Enter')
  await expect.poll(() => home.read('config.yaml')).toContain('idle_reset_minutes: 90')
  await section.getByLabel('Telegram user id').fill('42')
  await page.keyboard.press('Enter')
  await expect(button('Remove 42')).toBeVisible()
  await button(`Remove ${OWNER}`).click()
  await expect.poll(() => home.read('.env')).toContain('TELEGRAM_ALLOWED_USERS=42\n')
  expect(await page.content()).not.toContain(BOT_TOKEN)

  await button('Remove the bot token').click()
  await dialog.getByRole('button', { name: 'Remove' }).click()
  await expect(section.getByRole('alert')).toContainText('no Telegram bot token')
  network.close()
  await telegram.close()
})
