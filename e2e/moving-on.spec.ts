// The user, the disk and the model do not wait for one another.
import { copyFileSync, linkSync, renameSync, writeFileSync } from 'node:fs'
import { jobsFile, storedJob, storedJobs } from '#testing/schedules.ts'
import { pendingRecord } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { chatOf, drivenReply, heldReply } from './support/chat.ts'

test('a late proposal is offered, and typing goes on where it was', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': `${model.config}memory: {memory_char_limit: 60}\n`,
    'memories/MEMORY.md': 'Uses the Go language for every single service',
  })
  const { page, open, button } = await launch()
  const reply = heldReply(JSON.stringify({ edits: [{ entries: [0], text: 'Uses Go' }] }))
  model.reply(reply)
  await open('Memory')
  await button('Make room').click()
  await open('Chat')
  await chatOf(page).box.pressSequentially('b')
  reply.end()
  await expect(page.getByText(/^The proposal frees/)).toBeVisible()
  await page.keyboard.type('ar')
  await expect(chatOf(page).box).toHaveValue('bar')
  await button('Show').click()
  await expect(page.getByRole('region', { name: 'The waiting write' })).toContainText('Uses Go')
  expect(home.list('pending/memory')).toHaveLength(1)
})

test('an untouched field follows config.yaml, and is not written back', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { page, open, button } = await launch()
  await open('Settings')
  await expect(page.getByRole('combobox', { name: 'Model', exact: true })).toHaveValue('scripted')
  await home.cli(['config', 'set', 'model.default', 'newer'])
  await expect(page.getByRole('combobox', { name: 'Model', exact: true })).toHaveValue('newer')

  await open('Memory')
  await button('Options for MEMORY.md').click()
  await page.getByRole('menuitem', { name: 'Limit and use' }).click()
  await home.cli(['config', 'set', 'memory.memory_char_limit', '5000'])
  await expect(page.getByLabel('Limit in characters')).toHaveValue('5000')
  await page.getByRole('switch', { name: 'Use this file' }).click()
  await button('Save').click()
  await expect.poll(() => home.read('config.yaml')).toMatch(/memory_char_limit: 5000\s+memory_enabled: false/)
})

test('a question in a chat that is not on show is pointed out', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { page, open, button } = await launch()
  const reply = { ...heldReply(''), calls: [{ name: 'terminal', input: { command: 'touch made' } }] }
  model.reply(reply, { text: 'Made.' })
  await chatOf(page).enter('Make it')
  await expect(button('Stop')).toBeVisible()
  await open('Skills')
  reply.end()
  const pointer = page.getByText('The agent waits for your permission in profile default')
  await expect(pointer).toBeVisible()
  await button('Show').click()
  await expect(pointer).toBeHidden()
  await page.getByRole('button', { name: 'Allow once' }).click()
  await expect.poll(() => home.has('workspace/made')).toBe(true)
})

test('approving a selection passes over a write that is being edited', async ({ home, launch }) => {
  for (const content of ['Wordy', 'Fine'])
    home.write(pendingRecord(content, 'memory', { action: 'add', target: 'memory', content }))
  const { page, open } = await launch()
  await open('Approvals')
  const row = page.locator('.list-row').filter({ hasText: 'Wordy' }).getByRole('button')
  const pane = page.getByRole('region', { name: 'The waiting write' })
  await row.click()
  await expect(pane.locator('header code')).toHaveText('Wordy')
  await page.keyboard.press('e')
  await pane.getByRole('textbox').fill('Brief')
  await row.press('ControlOrMeta+a')
  await expect(page.getByText('You are editing 1 of these')).toBeVisible()
  await page.keyboard.press('a')
  await expect(page.locator('.list-row')).toHaveCount(1)
  await row.click()
  await expect(pane.getByRole('textbox')).toHaveValue('Brief')
  expect(home.read('memories/MEMORY.md')).toBe('Fine')
})

test('one Escape keeps a typed prompt, and a double click pauses once', async ({ home, launch }) => {
  home.write(jobsFile(storedJob('a', { name: 'Backup check' })))
  const { page, open, button } = await launch()
  await open('Schedules')
  await button('New schedule').click()
  await page.getByLabel('Prompt').fill('Sum up the news.')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toContainText('Press Esc again')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()

  await button('Pause').click()
  await button('Resume').dispatchEvent('click', { detail: 2 })
  await open('Memory')
  await expect(page.getByRole('heading', { name: 'Memory', level: 1 })).toBeVisible()
  expect(storedJobs(home)[0].state).toBe('paused')
})

test('back from the tray, the chat is open with the reply so far', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { app, page, nextWindow } = await launch()
  const reply = drivenReply()
  model.reply(reply)
  await chatOf(page).enter('Count')
  await reply.write('One, ')
  await expect(chatOf(page).conversation).toContainText('One,')
  await page.close()
  await reply.write('two, ')
  const [again] = await Promise.all([nextWindow(), app.evaluate((electron) => electron.app.emit('activate'))])
  await expect(chatOf(again.page).conversation).toContainText('One, two,')
  await reply.write('three.')
  await expect(chatOf(again.page).conversation).toContainText('One, two, three.')
  reply.end()
})

test('the working folder is kept through a restart', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config, 'shop/prices.txt': '' })
  const folder = ({ page }) => page.getByRole('button', { name: /^Working folder/ })
  const first = await launch()
  await first.app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, home.path('shop'))
  await folder(first).click()
  await expect(folder(first)).toHaveText('shop')
  await first.app.close()
  await expect(folder(await launch())).toHaveText('shop')
})

test('a session that could not be read for a while shows no failed turn, and a restored one comes back', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { page, say, button } = await launch()
  model.reply({ text: 'Hello there.' })
  await say('Hi')
  await expect(chatOf(page).conversation).toContainText('Hello there.')
  await expect(button('Regenerate')).toBeEnabled()
  // The file is swapped in one step, so that the app never finds it empty or half written.
  const path = home.path('talaria/sessions.db')
  linkSync(path, `${path}.whole`)
  writeFileSync(`${path}.bad`, 'Not a database'.repeat(500))
  renameSync(`${path}.bad`, path)
  await home.cli(['config', 'set', 'agent.max_turns', '7'])
  await expect(chatOf(page).conversation).toBeHidden()
  renameSync(`${path}.whole`, path)
  await home.cli(['config', 'set', 'agent.max_turns', '8'])
  await expect(chatOf(page).conversation).toContainText('Hello there.')
  await expect(button('Retry')).toBeHidden()

  copyFileSync(path, `${path}.whole`)
  const [{ id }] = (await home.cli(['session', 'list', '--json'])).json()
  await home.cli(['session', 'delete', id])
  await expect(page.getByText('This conversation has been deleted')).toBeVisible()
  renameSync(`${path}.whole`, path)
  await expect(chatOf(page).conversation).toContainText('Hello there.')
})
