// The packaged app on any system: it needs no tray, notification daemon, terminal or Python.
import { remember } from '#testing/model-server.ts'
import { expect, test } from '../support/app.ts'
import { appIn, chooseTinyModel, commandOn, tokensFromTinyModel, unpackedDir } from '../support/installed.ts'

const { executable, command } = appIn(unpackedDir)

test('the window chats and saves, and the command finds it', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { page, say, gauge } = await launch({ executable })
  model.reply({ calls: [remember('Packaged')] }, { text: 'Noted.' })
  await say('Remember the marzipan')
  await expect(page.getByText('Noted.')).toBeVisible()
  await expect(gauge('MEMORY.md')).toHaveAttribute('aria-valuenow', '8')
  expect(home.read('memories/MEMORY.md')).toBe('Packaged')

  const found = await commandOn(home, command)('session', 'search', 'marzipan', '--json')
  expect(JSON.parse(found.stdout)).toMatchObject([{ snippet: expect.stringContaining('marzipan') }])
})

test('the command runs the built-in model', async ({ home }) => {
  chooseTinyModel(home)
  expect(await tokensFromTinyModel(commandOn(home, command))).toBe(8)
})
