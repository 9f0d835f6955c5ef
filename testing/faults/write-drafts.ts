// Leaves a draft of every kind in the built window, on a copy of the fixture NAME, and keeps what the window
// stored as testing/fixtures/NAME.drafts.json. See docs/development.md.
import assert from 'node:assert/strict'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { launchOptions } from '../../e2e/support/app.ts'
import { chatOf, heldReply } from '../../e2e/support/chat.ts'
import { windowStorage } from '../../e2e/support/window-storage.ts'
import { startModelServer } from '../model-server.ts'
import { createScratch, fixturesDir } from '../scratch.ts'

const [name] = process.argv.slice(2)
const target = join(fixturesDir, `${name}.drafts.json`)
assert(name && !existsSync(target), 'Name a fixture that has no drafts. Released ones are never rewritten.')

const home = createScratch()
const model = await startModelServer()
home.copyFixture(`${name}/home`)
home.write({ 'config.yaml': model.config, '.env': '' })
const app = await _electron.launch(launchOptions(home))
const page = await app.firstWindow()
const open = (view) => page.getByRole('navigation').getByRole('button', { name: view }).click()
const button = (label) => page.getByRole('button', { name: label, exact: true })
const fill = (label, text) => page.getByRole('textbox', { name: label }).fill(text)
const { box, enter } = chatOf(page)

async function attach(file) {
  const buffer = Buffer.from(`Text of ${file}`)
  await page.locator('input[type=file]').setInputFiles({ name: file, mimeType: 'text/plain', buffer })
  await page.locator('.composer-box').getByText(file).waitFor()
}

await box.fill('An unsent message')
await attach('unsent.txt')
await button('Plan the release').click()
await page.getByText('We release on Thursdays').waitFor()
model.reply(heldReply('At work'))
await enter('Go on')
await page.getByText('At work').waitFor()
await attach('queued.txt')
await enter('A queued message')

await open('Memory')
await fill('New entry in MEMORY.md', 'An unsaved entry')
await page
  .locator('.entry', { hasText: 'Uses pnpm' })
  .getByRole('button', { name: 'Edit', exact: true })
  .click()
await fill('Edit entry', 'Uses pnpm 10')
await button('Options for USER.md').click()
await page.getByRole('menuitem', { name: 'Edit as text' }).click()
await page.locator('.raw-text').fill('An unsaved file')

await open('Approvals')
await page.locator('.list-row', { hasText: 'Likes tea' }).getByRole('button').click()
await page.locator('ins', { hasText: 'Likes tea' }).waitFor()
await button('Edit').click()
await fill('USER.md', 'Likes green tea')

await open('Skills')
await button('Edit').click()
await page.locator('.cm-line', { hasText: 'Steps of' }).click()
await page.keyboard.press('End')
await page.keyboard.type(' An unsaved step.')

await open('Settings')
await button('Personality').click()
await page.locator('.soul-text').fill('An unsaved soul')

const stored = JSON.stringify(await windowStorage(page), null, 2)
writeFileSync(target, `${stored.replaceAll(home.dir, '/srv/ada/.hermes')}\n`)
await app.close()
home.remove()
process.exit(0)
