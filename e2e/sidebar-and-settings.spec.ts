import { DatabaseSync } from 'node:sqlite'
import { hermesState } from '#testing/hermes-state.ts'
import { expect, test } from './support/app.ts'

const sidebarOf = ({ page }) => page.getByRole('region', { name: 'Sessions' })
const chosenHit = ({ page }) => page.locator('.search-hit[aria-current=true]')

async function find({ page }, text) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.locator('.palette input').fill(text)
}

function addTrips(home, count) {
  const { db, add } = hermesState(home.dir)
  for (let at = 0; at < count; at++)
    add(`h${at}`, [`Trip number ${at}`, { role: 'assistant', content: `Take the **ferry** ${at}` }])
  return { db, add }
}

test('an unsaved edit outlives a visit to another section or view, and stays out of other profiles', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config, 'profiles/work/config.yaml': model.config })
  const window = await launch()
  const address = window.page.getByRole('textbox', { name: 'Address' })
  await window.open('Settings', 'Model')
  const saved = await address.inputValue()
  await address.fill('http://127.0.0.1/typed')
  await window.open('Settings', 'Keys')
  await expect(address).toBeHidden()
  await window.open('Chat')
  await expect(window.page.getByRole('textbox', { name: 'Message' })).toBeFocused()
  await window.open('Settings', 'Model')
  await expect(address).toHaveValue('http://127.0.0.1/typed')
  await window.switchTo('work')
  await expect(address).toHaveValue(saved)
})

test('the palette leads to Permissions, no section’s name is cut, and a restart returns to the section', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const window = await launch()
  const { page, app } = window
  for (const word of ['sandbox', 'fence']) {
    await find(window, word)
    await page.getByRole('option', { name: 'Permissions' }).click()
  }
  await window.open('Settings', 'Application')
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 700))
  await window.button('Français').click()
  await window.button('Stockage').click()
  const isCut = (rows) => rows.some((row) => row.scrollWidth > row.clientWidth)
  expect(await page.locator('.settings-list li *').evaluateAll(isCut)).toBe(false)
  await app.close()
  await expect((await launch()).page.getByRole('heading', { name: 'Stockage' })).toBeVisible()
})

test('the sidebar leads to all of Hermes’s conversations, and a restart returns to the open one', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  addTrips(home, 260).db.close()
  const window = await launch()
  const sidebar = sidebarOf(window)
  const title = sidebar.getByText('Trip number 259')
  const before = await title.boundingBox()
  await title.hover()
  expect(await title.boundingBox()).toEqual(before)

  await sidebar.getByRole('button', { name: 'Trip number 259' }).press('End')
  const last = sidebar.getByRole('button', { name: 'Trip number 60' })
  await last.click()
  await expect(last).toHaveAttribute('aria-current', 'page')
  await expect(chosenHit(window)).toContainText('Trip number 60')
  await expect(chosenHit(window)).toBeInViewport()
  await expect(window.page.locator('.search-line .markdown strong')).toHaveText('ferry')

  await window.button('60 more…').click()
  await expect(chosenHit(window)).toContainText('Trip number 59')
  await expect(chosenHit(window)).toBeInViewport()
  await window.app.close()

  const again = await launch()
  await expect(chosenHit(again)).toContainText('Trip number 59')
  await expect(chosenHit(again)).toBeInViewport()
  await expect(again.button('Hermes')).toHaveAttribute('aria-pressed', 'true')
})

test('a conversation begun in Hermes appears on return, and the palette finds it', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { db, add } = addTrips(home, 1)
  const window = await launch()
  await expect(sidebarOf(window).getByText('Trip number 0')).toBeVisible()
  add('new', ['Brand new plan'])
  db.close()
  // Playwright makes a page believe that it always has the focus.
  await window.page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(sidebarOf(window).getByText('Brand new plan')).toBeVisible()
  await find(window, 'brand new')
  await window.page.getByRole('option', { name: 'Brand new plan' }).click()
  await expect(chosenHit(window)).toContainText('Brand new plan')
})

test('Storage says what it deleted, and keeps a session that is at work', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const window = await launch()
  const { page } = window
  const held = Promise.withResolvers()
  model.reply({ text: 'Done' }, { text: 'Late answer', hold: held.promise })
  await window.say('Finished')
  await window.button('New chat').first().click()
  await page.getByRole('textbox', { name: 'Message' }).fill('Under way')
  await page.keyboard.press('Enter')
  await expect.poll(() => model.requests.length).toBe(2)
  const db = new DatabaseSync(home.path('talaria/sessions.db'), { timeout: 5000 })
  db.exec('UPDATE sessions SET updated_at = 1000000')
  db.close()

  await window.open('Settings', 'Storage')
  await window.button('Delete old conversations (2)').click()
  await window.button('Delete').click()
  await expect(
    page.getByText('Old conversations deleted: 1. Kept, because the agent is at work in them: 1.'),
  ).toBeVisible()
  held.resolve(undefined)
  await window.open('Chat')
  await expect(page.getByText('Late answer')).toBeVisible()
})
