import { relative } from 'node:path'
import { filesHolding } from '#testing/byte-search.ts'
import { remember } from '#testing/model-server.ts'
import { pendingRecord } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { chatOf } from './support/chat.ts'
import { storedText } from './support/window-storage.ts'

const SECRET = 'Zanzibar-7431'

test('after an erase, every byte that holds the text is in a listed place', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': model.configFor('openai'),
    'profiles/work/config.yaml': '',
    'profiles/work/memories/MEMORY.md': `Door: ${SECRET}`,
    ...pendingRecord('waits', 'memory', { action: 'add', target: 'memory', content: `Safe: ${SECRET}` }),
  })
  const { app, page, say, open, button } = await launch()
  const { box, conversation } = chatOf(page)
  const dialog = page.getByRole('dialog')
  const holders = () => filesHolding(home.base, SECRET)

  model.reply({ calls: [remember(`The door code is ${SECRET}`)] })
  model.reply({ text: `I will remember **${SECRET}**.` })
  await say(`My door code is ${SECRET}`)
  await open('Approvals')
  await button('Edit').click()
  await open('Chat')
  await box.fill(`초안: ${SECRET}, unsent`)
  const file = {
    name: 'keys.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`${'-'.repeat(99_000)} ${SECRET}`),
  }
  await page.locator('input[type=file]').setInputFiles(file)
  await app.evaluate(({ session }) => session.defaultSession.flushStorageData())
  await expect.poll(() => holders().join()).toMatch(/IndexedDB.*Local Storage/)

  await conversation.getByText(SECRET, { exact: true }).selectText()
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('option', { name: 'Erase a text for good' }).click()
  await expect(dialog.getByRole('textbox')).toHaveValue(SECRET)
  await expect(dialog.getByRole('region', { name: 'Will be erased from' })).toContainText('drafts')
  const listed = await dialog
    .getByRole('region', { name: 'Will remain in' })
    .locator('.mono')
    .allTextContents()
  await button('Erase for good').click()
  await expect(dialog.getByRole('region', { name: 'Still in' }).locator('.mono')).toHaveText(listed)
  expect(holders()).toEqual(listed.map((path) => relative(home.base, path)))

  await button('Close').click()
  await expect(conversation).toContainText('My door code is [erased]')
  await expect(page.locator('body')).not.toContainText(SECRET)
  await expect(box).toHaveValue('초안: [erased], unsent')

  await test.step('from the context menu, of a word that then remains nowhere', async () => {
    await app.evaluate(({ Menu }) => {
      Menu.prototype.popup = function () {
        this.items.find(({ label }) => label === 'Erase for good…').click()
      }
    })
    await box.fill('초안: [erased], unsent Timbuktu')
    await box.press('ControlOrMeta+Shift+ArrowLeft')
    await box.press('ContextMenu')
    await expect(dialog.getByRole('textbox')).toHaveValue('Timbuktu')
    await expect(button('Erase for good')).toBeEnabled()
    await button('Erase for good').click()
    await expect(page.getByText('A new search found it nowhere')).toBeVisible()
  })
  await app.close()
  expect(filesHolding(home.base, 'Timbuktu')).toEqual([])
  expect(holders().filter((path) => !path.startsWith('home/profiles/work/'))).toEqual([])

  const stored = await storedText((await launch()).page)
  expect(stored).toContain('초안: [erased], unsent')
  expect(stored).toContain('- [erased]')
})
