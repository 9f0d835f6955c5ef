import { remember } from '#testing/model-server.ts'
import { pendingRecord } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { memoryFile } from './support/sample-home.ts'

test('history names who made each change, and leads to the message far up a session', async ({
  home,
  model,
  launch,
}) => {
  const payload = { action: 'add', target: 'memory', content: 'From a review' }
  home.write({
    'config.yaml': model.config,
    'memories/MEMORY.md': 'First',
    ...pendingRecord('0000000a', 'memory', payload, { origin: 'background_review' }),
  })
  const { page, open, button, say } = await launch()
  const long = Array.from({ length: 80 }, (_, line) => `Line ${line}.`).join('\n\n')
  model.reply({ calls: [remember('From the agent')] }, { text: 'Noted.' }, { text: long }, { text: long })
  for (const text of ['Remember it', 'Talk', 'Talk more']) await say(text)
  await home.cli(['memory', 'approve', '0000000a'])

  await open('Memory')
  await button('History').click()
  home.write({ 'memories/MEMORY.md': memoryFile(home.read('memories/MEMORY.md'), 'From an editor') })
  const rows = page.locator('.list-row')
  await expect(rows).toHaveText([
    /From an editor.*Outside program/,
    /From a review.*Background review, approved by you/,
    /From the agent.*Agent/,
  ])
  await rows.last().click()
  await button('Show the message').click()
  await expect(page.getByText('Asked to add to MEMORY.md')).toBeInViewport()
})

test('raw text that collides with an outside change is kept until the user chooses', async ({
  home,
  launch,
}) => {
  home.write({ 'memories/MEMORY.md': memoryFile('A', 'B') })
  const { page, open, button } = await launch()
  await open('Memory')
  await button('Options for MEMORY.md').click()
  await page.getByRole('menuitem', { name: 'Edit as text' }).click()
  const box = page.getByRole('textbox', { name: 'Text of MEMORY.md' })
  await box.fill(memoryFile('A mine', 'B'))
  home.write({ 'memories/MEMORY.md': memoryFile('A theirs', 'B') })
  await expect(page.locator('ins')).toHaveText('A theirs')

  await button('Save').click()
  await expect(page.getByRole('alert')).toContainText('has since been changed')
  await expect(box).toHaveValue(memoryFile('A mine', 'B'))
  expect(home.read('memories/MEMORY.md')).toBe(memoryFile('A theirs', 'B'))
  await button('Replace the file with my text').click()
  await expect.poll(() => home.read('memories/MEMORY.md')).toBe(memoryFile('A mine', 'B'))
})

test('the doctor leads from a rejected write back to its approval', async ({ home, launch }) => {
  home.write(
    pendingRecord('0000000a', 'memory', { action: 'add', target: 'memory', content: 'Port is 8443' }),
  )
  await home.cli(['memory', 'reject', 'all'])
  const { page, open, button } = await launch()
  const dialog = page.getByRole('dialog')
  await open('Memory')
  await button('Why did it forget?').click()
  await dialog.getByRole('searchbox').fill('port')
  await dialog.getByRole('button', { name: 'Take back' }).click()
  await dialog.getByRole('button', { name: 'Review' }).click()
  await button('Approve').click()
  await expect
    .poll(() => home.has('memories/MEMORY.md') && home.read('memories/MEMORY.md'))
    .toBe('Port is 8443')

  await open('Memory')
  await button('Why did it forget?').click()
  await dialog.getByRole('searchbox').fill('Tabs, not spaces')
  await expect(dialog).toContainText('Nothing in memory or its history matches')
  await dialog.getByRole('button', { name: 'Save it now' }).click()
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect
    .poll(() => home.read('memories/MEMORY.md'))
    .toBe(memoryFile('Port is 8443', 'Tabs, not spaces'))
})
