import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sha256 } from '#core/home/hash.ts'
import { fixturesDir } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'

test('the window opens format 1, with its preferences', async ({ home, model, launch }) => {
  home.copyFixture('format-1/home')
  // The fixture's own servers are long gone, and their ports may be another's.
  home.write({ 'config.yaml': model.config, '.env': '' })
  const saved = join(home.userHome, 'talaria/homes', sha256(home.dir).slice(0, 16), 'window.json')
  cpSync(join(fixturesDir, 'format-1/window.json'), saved)
  const { app, page, open } = await launch()
  await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark')

  await page.getByRole('button', { name: 'Plan the release', exact: true }).click()
  await expect(page.getByRole('region', { name: 'Conversation' })).toContainText('We release on Thursdays')
  await open('Approvals')
  await expect(page.getByRole('main')).toContainText('Likes tea')
  expect(JSON.parse(readFileSync(saved, 'utf8'))).toMatchObject({ notify: false })
})
