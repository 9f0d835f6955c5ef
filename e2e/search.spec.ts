import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { hermesCall, hermesState } from '#testing/hermes-state.ts'
import { expect, test } from './support/app.ts'
import { storedText } from './support/window-storage.ts'

test('both sources are searched, ours is opened, and one of Hermes goes on here', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { db, add } = hermesState(home.dir)
  const messages = [
    'Le déploiement <b>échoue</b> avec pnpm',
    {
      role: 'assistant',
      tool_calls: JSON.stringify([hermesCall('a', 'terminal', { command: 'pnpm install' })]),
    },
    {
      role: 'tool',
      tool_call_id: 'a',
      tool_name: 'terminal',
      content: '{"output":"The lockfile is out of date"}',
    },
    { role: 'assistant', content: 'The lockfile was stale.' },
  ]
  add('h', messages, { title: 'Broken release', model: 'hermes-4' })
  db.close()
  const { page, open, say, button } = await launch()
  await say('내일 배포를 pnpm으로 검토')

  await open('Search')
  const field = page.getByRole('searchbox', { name: 'Search conversations' })
  const hits = page.getByRole('region', { name: 'Results' }).getByRole('button')
  await expect(field).toBeFocused()
  await expect(hits).toHaveText([/내일 배포를/, /Broken releaseHermes/])
  await field.fill('pnpm')
  await expect(hits.locator('mark')).toHaveText(['pnpm', 'pnpm'])
  await hits.filter({ hasText: 'Broken' }).click()
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('<b>échoue</b>')
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([])
  }
  await field.fill('nowhere')
  await expect(page.getByText('Nothing matches')).toBeVisible()
  await field.fill('배포')
  await expect(hits.locator('mark')).toHaveText(['배포'])
  await field.press('Enter')
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible()

  await open('Search')
  await field.fill('deploiement')
  await expect(hits.locator('mark')).toHaveText(['déploiement'])
  await button('Continue here').click()
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible()
  await expect(page.getByText('The lockfile was stale.')).toBeVisible()
  await say('Thanks')
  expect(
    model.requests
      .at(-1)
      .body.messages.map(({ role }) => role)
      .join(),
  ).toBe('system,user,assistant,tool,assistant,user')
})

test('a session is renamed, exported and deleted, unless it is busy', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { app, page, say, button } = await launch()
  const list = page.getByRole('region', { name: 'Sessions' })
  const row = (name) => list.getByRole('button', { name, exact: true })
  await say('First')
  await row('New chat').click()
  const { promise: hold, resolve: finish } = Promise.withResolvers<void>()
  model.reply({ text: 'Working', hold })
  await page.getByRole('textbox', { name: 'Message' }).fill('Second')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Working', { exact: true })).toBeVisible()
  await expect(list.getByRole('heading', { name: 'Today' })).toBeVisible()

  await row('Second').press('Delete')
  await button('Delete').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('at work')
  await button('Cancel').click()
  finish()

  await row('Second').press('ArrowDown')
  await expect(row('First')).toBeFocused()
  await page.keyboard.press('F2')
  await expect(page.getByRole('textbox', { name: 'Title' })).toBeFocused()
  await page.keyboard.type('Plan: a/b')
  await page.keyboard.press('Enter')
  await expect(row('Plan: a/b')).toBeFocused()

  // The system's dialog cannot be driven, so it accepts the name that it is offered.
  await app.evaluate(({ dialog }, folder) => {
    dialog.showSaveDialog = async (_, { defaultPath }) => ({
      canceled: false,
      filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
    })
  }, home.userHome)
  await row('Plan: a/b').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Export as Markdown' }).click()
  await expect(page.getByText('Exported to Plan a b.md')).toBeVisible()
  expect(readFileSync(join(home.userHome, 'Plan a b.md'), 'utf8')).toContain('```text\nFirst\n```')

  await expect(button('Send')).toBeVisible()
  await page.getByRole('textbox', { name: 'Message' }).fill('Unsent words')
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'unsent.txt', mimeType: 'text/plain', buffer: Buffer.from('Unsent file') })
  await expect.poll(() => storedText(page)).toMatch(/Unsent words.*Unsent file/)
  await row('Second').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await button('Delete').click()
  await expect(page.getByText('Session deleted.')).toBeVisible()
  await expect(row('Second')).toHaveCount(0)
  expect(await storedText(page)).not.toContain('Unsent')
  await expect(row('Plan: a/b')).toBeFocused()
  await expect(page.getByText('Working', { exact: true })).toHaveCount(0)
})
