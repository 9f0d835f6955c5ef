import { joined } from '#testing/changes.ts'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'

test('notes are imported, recalled, dismissed, edited and moved', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': model.config,
    'skills/books/SKILL.md': skillText('books', 'Steps.', 'Reconcile invoices against a ledger.'),
  })
  const { page, open, button, say } = await launch()
  const dialog = page.getByRole('dialog')
  await open('Memory')
  await button('Notes').click()
  await button('Import').click()
  await dialog
    .getByRole('textbox')
    .fill('- Invoices go out on the 25th\n- Has a cat called Miso\n- Skip this one')
  await button('Preview').click()
  await dialog.getByRole('checkbox', { name: 'Skip this one' }).uncheck()
  await button('Import 2 notes').click()
  await expect(page.locator('.note')).toHaveCount(2)

  await button('Add a note').click()
  await dialog.getByRole('textbox').fill('Invoices go out on the 28th')
  await button('Replace that one').click()
  await expect
    .poll(() => home.read('talaria/notes/00001.md'))
    .toBe(joined('Invoices go out on the 28th', 'Has a cat called Miso'))

  await page
    .getByRole('button', { name: /New chat/ })
    .first()
    .click()
  await say('Reconcile the invoices')
  expect(model.requests[0].raw).toContain('28th')
  await page.getByText(/Recalled 1 note/).click()
  await button('Not relevant').first().click()
  await expect(page.getByText('No longer recalled for: invoices')).toBeVisible()
  await page.locator('.recalled').getByRole('button', { name: 'Edit' }).last().click()
  await page.getByLabel('Would it be found?').fill('check my ledger and invoices')
  await expect(page.getByText(/Yes, at rank 1/)).toBeVisible()

  await open('Memory')
  await expect(page.locator('.note', { hasText: '28th' })).toContainText('Last recalled')
  expect(await seriousFindings(page)).toEqual([])
  await page.locator('.note', { hasText: 'Miso' }).getByRole('button', { name: 'More actions' }).click()
  await page.getByRole('menuitem', { name: 'Move to USER.md' }).click()
  await expect(page.locator('.note')).toHaveCount(1)
  expect(home.read('memories/USER.md')).toBe('Has a cat called Miso')
})

test('10,000 notes are drawn a screen at a time, and searched', async ({ home, model, launch }) => {
  const notes = Array.from({ length: 10_000 }, (_, at) => `Customer ${at} orders from depot ${at % 97}`)
  home.write({ 'config.yaml': model.config, 'talaria/notes/all.md': joined('The walrus migrated', ...notes) })
  const { page, open, button } = await launch()
  await open('Memory')
  await button('Notes').click()
  await expect(page.getByText('10,001 notes')).toBeVisible()
  expect(await page.locator('.note').count()).toBeLessThan(40)
  await page.getByLabel('Search the notes').fill('walruses migrating')
  await expect(page.locator('.note')).toHaveText([/The walrus migrated/])
})
