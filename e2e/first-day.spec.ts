import { runCli } from '#testing/cli.ts'
import { hermesState } from '#testing/hermes-state.ts'
import { remember } from '#testing/model-server.ts'
import { run, writing } from '#testing/release-notes.ts'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { seriousInChat } from './support/chat.ts'

test('a new user tries an example, works, and comes back to the same place', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': `${model.config}approvals: {mode: "off"}\n`,
    'workspace/src/prices.txt': 'tea 3\nmilk 1\n',
  })
  const { app, page, say, button } = await launch()
  const [box, panel] = [
    page.getByRole('textbox', { name: 'Message' }),
    page.getByRole('complementary', { name: 'What this session knows' }),
  ]
  await page.waitForTimeout(900)
  await page.getByRole('button', { name: /^Release notes that keep to rules/ }).click()
  await expect(box).toHaveValue(/^\/release-notes /)
  expect(home.has('skills/release-notes/assets/rules.yaml')).toBe(true)
  await box.fill('Look at @pri')
  await expect(page.getByRole('list', { name: 'Files' })).toHaveText(/src\/prices\.txt/)
  await box.press('Tab')
  await expect(box).toHaveValue('Look at @src/prices.txt ')

  model.reply(
    {
      calls: [
        { name: 'todo', input: { todos: [{ id: '1', content: 'Raise the price', status: 'in_progress' }] } },
        remember('Tea is dear'),
      ],
    },
    writing('One\nTwo\n', 'NOTES.md'),
    run('sed -i s/3/5/ src/prices.txt'),
    run('cat src/prices.txt'),
    {
      text: 'See `src/prices.txt:1`, not `gone.txt`. The rise is $\\frac{2}{3}$, from $3 to $5.\n\n$$\n\\sum_{i=1}^n i^2\n$$',
    },
  )
  await say('Raise the price')
  await expect(page.getByText('Edited 2 files, +3 −1; ran 2 commands')).toBeVisible()
  await expect(page.locator('math')).toHaveCount(2)
  await expect(panel).toContainText(/Raise the price.*prices\.txt.*NOTES\.md/)
  expect(await seriousInChat(page)).toEqual([])
  await expect(button('gone.txt')).toHaveCount(0)
  await button('src/prices.txt:1').click()
  await expect(page.getByRole('dialog')).toContainText('tea 5')
  await page.keyboard.press('Escape')
  await expect(page.locator('.drift-chip')).toHaveCount(0)
  await runCli(home, ['memory', 'add', 'From elsewhere'])
  await expect(page.locator('.drift-chip')).toBeVisible()

  await app.close()
  await expect((await launch()).page.getByRole('heading', { level: 1 })).toHaveText('Raise the price')
})

test('a Hermes user sees what was found, and finds a setting from the palette', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': model.config,
    'memories/MEMORY.md': 'Uses pnpm',
    'skills/ship/SKILL.md': skillText('ship'),
  })
  const { db, add } = hermesState(home.dir)
  add('older', ['Plan the trip'])
  add('newer', ['Book a room'])
  db.close()
  const { page, button } = await launch()
  await expect(page.locator('.found-counts button')).toHaveText(['1 fact', '1 skill', '2 conversations'])
  await page
    .getByRole('region', { name: 'Sessions' })
    .getByRole('button', { name: /Plan the trip/ })
    .click()
  await expect(page.getByRole('heading', { name: 'Plan the trip' })).toBeVisible()
  await expect(button('Export')).toBeVisible()

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox').fill('disk space')
  await page.getByRole('option', { name: 'Storage' }).click()
  await expect(page.getByText(/Hermes’s conversations, which/)).toBeVisible()
  await expect(button('Delete old conversations (0)')).toBeDisabled()
  await button('Application').click()
  await expect(page.getByRole('heading', { name: 'Application' })).toBeInViewport()
})
