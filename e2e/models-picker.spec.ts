import { AxeBuilder } from '@axe-core/playwright'
import { startModelServer } from '#testing/model-server.ts'
import { expect, test } from './support/app.ts'

test('the picker switches the new chat and a session by keyboard, and goes back', async ({
  home,
  model,
  launch,
}) => {
  const gone = await startModelServer()
  await gone.close()
  const config = `${model.config}providers:\n  box: {name: Work box, api: "${gone.url}"}\n`
  home.write({ 'config.yaml': config, '.env': `GEMINI_BASE_URL=${model.url}\nGOOGLE_API_KEY=g\n` })
  const { page, say } = await launch()
  const dialog = page.getByRole('dialog')
  const selected = dialog.getByRole('listbox').getByRole('option', { selected: true })

  async function openPicker() {
    await page.getByRole('button', { name: /^Model:/ }).click()
    await expect(dialog.getByRole('option', { name: /^scripted-large/ })).toHaveCount(2)
  }
  async function pick(search, row) {
    await page.keyboard.type(search)
    await expect(selected).toContainText(row)
    await page.keyboard.press('Enter')
    await expect(dialog).toHaveCount(0)
    await say('Hello')
    return model.requests.at(-1)
  }

  await openPicker()
  await expect(dialog).toContainText('cache is per model')
  await expect(dialog).toContainText('cannot be reached')
  const audit = await new AxeBuilder({ page }).setLegacyMode().include('.dialog').analyze()
  expect(audit.violations).toEqual([])
  expect((await pick('gemini large', 'scripted-large')).path).toContain('/models/scripted-large:stream')

  await openPicker()
  await expect(dialog.getByRole('option', { name: 'In use' })).toContainText('scripted-large')
  expect((await pick('unlisted', 'Use “unlisted” at Google Gemini')).path).toContain(
    '/models/unlisted:stream',
  )

  await openPicker()
  expect((await pick('', 'The profile’s model')).body.model).toBe('scripted')
  expect(new Set(model.requests.map(({ system }) => system)).size).toBe(1)
  expect(home.read('config.yaml')).toBe(config)
})
