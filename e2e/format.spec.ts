import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sha256 } from '#core/platform/hash.ts'
import { fixturesDir } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { windowStorage } from './support/window-storage.ts'

function restore(format, home, model) {
  home.copyFixture(`${format}/home`)
  // The fixture's own servers are long gone, and their ports may be another's.
  home.write({ 'config.yaml': model.config, '.env': '' })
  const saved = join(home.userHome, 'talaria/homes', sha256(home.dir).slice(0, 16), 'window.json')
  cpSync(join(fixturesDir, format, 'window.json'), saved)
  return saved
}

test('the window opens format-2, with its preferences', async ({ home, model, launch }) => {
  restore('format-2', home, model)
  const { app, page, open } = await launch()
  await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark')
  await open('Approvals')
  const waiting = ['pending/memory', 'pending/skills', 'talaria/pending'].flatMap((dir) => home.list(dir))
  await expect(page.locator('.list-row')).toHaveCount(waiting.length)
})

for (const format of ['format-1', 'format-3'])
  test(`the window opens ${format}, with its preferences and drafts`, async ({ home, model, launch }) => {
    const saved = restore(format, home, model)
    const { app, page, open, button } = await launch()
    await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark')

    const drafts = readFileSync(join(fixturesDir, `${format}.drafts.json`), 'utf8')
    await windowStorage(page, JSON.parse(drafts.replaceAll('/srv/ada/.hermes', home.dir)))
    await page.reload()
    const holds = (name, text) => expect(page.getByRole('textbox', { name })).toHaveValue(text)
    const attached = page.locator('.composer-box').getByRole('listitem')
    await holds('Message', 'An unsent message')
    await expect(attached).toHaveText(['unsent.txt'])

    await button('Plan the release').click()
    await expect(page.getByRole('region', { name: 'Conversation' })).toContainText('We release on Thursdays')
    await holds('Message', 'A queued message')
    await expect(attached).toHaveText(['queued.txt'])

    await open('Memory')
    await holds('New entry in MEMORY.md', 'An unsaved entry')
    await holds('Edit entry', 'Uses pnpm 10')
    await expect(page.locator('.raw-text')).toHaveValue('An unsaved file')
    await open('Skills')
    await expect(page.getByRole('textbox', { name: 'SKILL.md', exact: true })).toContainText(
      'An unsaved step.',
    )
    await open('Settings', 'Personality')
    await expect(page.locator('.soul-text')).toHaveValue('An unsaved soul')

    await open('Approvals')
    await page.locator('.list-row', { hasText: 'Likes tea' }).getByRole('button').click()
    await holds('USER.md', 'Likes green tea')
    await button('Approve as edited').click()
    await expect.poll(() => home.read('memories/USER.md')).toContain('Likes green tea')
    expect(JSON.parse(readFileSync(saved, 'utf8'))).toMatchObject({ notify: false })
  })
