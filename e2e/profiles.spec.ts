import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pendingRecord } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { storedText } from './support/window-storage.ts'

test('a profile is cloned, renamed, exported, deleted and imported again', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': model.config,
    'memories/MEMORY.md': 'Uses my-own-key',
    '.env': 'A_TOKEN=my-own-key\n',
  })
  const { app, page, button, open, say } = await launch()
  const archive = join(home.userHome, 'job.tar.gz')
  // The system's own dialogs cannot be driven, and its trash is not the test's to fill.
  await app.evaluate(
    ({ dialog, shell }, [filePath, trash]) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
      shell.trashItem = (path) => process.getBuiltinModule('node:fs/promises').rename(path, trash)
    },
    [archive, join(home.userHome, 'trashed')],
  )
  const choose = async (name) => {
    await page.getByRole('button', { name: /^Profile:/ }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  const name = async (text) => {
    await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused()
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
    await expect(button(`Profile: ${text}`)).toBeVisible()
  }

  await choose('Clone profile')
  // Every object has a member of this name.
  await name('constructor')
  await say('Hello from the clone')
  const message = page.getByRole('textbox', { name: 'Message' })
  await message.fill('Unsent')
  const [[path, record]] = Object.entries(
    pendingRecord('tea', 'memory', { action: 'add', target: 'memory', content: 'Tea' }),
  )
  home.write({ [`profiles/constructor/${path}`]: record })
  const revision = page.getByRole('region', { name: 'The waiting write' }).getByRole('textbox')
  await open('Approvals')
  await button('Edit').click()
  await revision.fill('Green tea')
  await choose('Rename profile')
  await name('job')
  await expect(button('Approve as edited')).toBeEnabled()
  await expect(revision).toHaveValue('Green tea')
  await open('Chat')
  await expect(message).toHaveValue('Unsent')
  await say('And from job')
  expect(home.list('profiles')).toEqual(['job'])

  model.reply({ text: 'Still going', hold: new Promise(() => undefined) })
  await message.fill('Take your time')
  await message.press('Enter')
  await expect(page.getByText('Still going')).toBeVisible()
  await choose('Delete profile')
  await button('Move to trash').click()
  await expect(page.getByRole('alert')).toContainText('The agent is working in “job”')
  await button('Cancel').click()
  await button('Stop').click()
  await expect(button('Send')).toBeVisible()

  await choose('Export profile')
  await button('Export…').click()
  await expect(page.getByRole('dialog')).toContainText(
    'Keys were removed from the archive’s copy of memories/MEMORY.md',
  )
  await page.keyboard.press('Escape')

  await message.fill('Left behind')
  await choose('Delete profile')
  await button('Move to trash').click()
  await expect(button('Profile: default')).toBeVisible()
  await expect.poll(() => storedText(page)).not.toMatch(/Left behind|Green tea/)
  expect(home.list('profiles')).toEqual([])
  expect(readdirSync(join(home.userHome, 'trashed'))).toContain('talaria')

  await choose('Import profile')
  await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue('job')
  await name('back')
  await open('Memory')
  await expect(page.getByText('Uses REDACTED')).toBeVisible()
})
