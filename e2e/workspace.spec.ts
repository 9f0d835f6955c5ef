import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './support/app.ts'
import { takeNotifications } from './support/desktop.ts'

test('a chosen folder, questions answered by keyboard, a reverted edit, and the settings', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': model.config,
    'shop/AGENTS.md': 'Prices are in euros.',
    'shop/prices.txt': 'tea 3\ncoffee 4\nmilk 1\n',
  })
  const first = await launch()
  let { page } = first
  const question = () => page.getByRole('region', { name: 'Permission request' })
  async function checkAccessibility(selector) {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(selector).analyze()
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([])
  }

  // The system's dialog cannot be driven.
  await first.app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, home.path('shop'))
  const folder = page.getByRole('button', { name: /^Working folder/ })
  await expect(folder).toHaveText('workspace')
  await folder.click()
  await expect(folder).toHaveText('shop')

  const calls = [
    { name: 'search_files', input: { pattern: 'tea' } },
    { name: 'read_file', input: { path: 'prices.txt' } },
    { name: 'patch', input: { path: 'prices.txt', old_string: 'tea 3', new_string: 'tea 5' } },
    { name: 'terminal', input: { command: 'sort prices.txt' } },
    { name: 'write_file', input: { path: '../outside.txt', content: 'A note\n' } },
  ]
  const closed = Promise.withResolvers<void>()
  model.reply({ calls, hold: closed.promise }, { text: 'Tea costs 5 now.' })
  await page.getByRole('textbox', { name: 'Message' }).fill('Raise the price of tea')
  await page.keyboard.press('Enter')
  await expect.poll(() => model.requests).toHaveLength(1)
  expect(model.requests[0].system).toContain('Prices are in euros.')

  await page.close()
  closed.resolve()
  if (process.platform === 'linux') {
    await expect.poll(takeNotifications).toContainEqual({
      title: 'The agent waits for your permission in profile default',
      body: 'sort prices.txt',
    })
  }
  const reopening = first.nextWindow()
  await first.app.evaluate(({ app }) => app.emit('activate'))
  const second = await reopening
  page = second.page
  await page
    .getByRole('button', { name: /Raise the price of tea/ })
    .first()
    .click()
  await expect(question().locator('pre')).toHaveText('sort prices.txt')
  await checkAccessibility('.question')
  await page.keyboard.press('Alt+3')
  await expect(question()).toContainText('A note')
  await checkAccessibility('.question-subject')
  await question().getByRole('button', { name: 'Deny' }).press('Enter')
  await expect(page.getByText('Tea costs 5 now.')).toBeVisible()
  await expect(question()).toHaveCount(0)
  await expect(page.getByText('Asked to change ../outside.txt (not allowed)')).toBeVisible()
  expect(home.has('outside.txt')).toBe(false)

  const rows = page
    .locator('.chat details')
    .filter({ has: page.getByText(/^(Searched files|Read prices|Changed|Ran)/) })
  for (const row of await rows.all()) await row.locator('summary').click()
  await expect(rows).toContainText(['prices.txt:1: tea 3', 'coffee 4', 'tea 5', 'coffee 4 milk 1 tea 5'])
  home.write({ 'shop/prices.txt': 'tea 5\ncoffee 4\nmilk 2\n' })
  await second.button('Revert').click()
  await expect(second.button('Apply again').first()).toBeVisible()
  expect(home.read('shop/prices.txt')).toBe('tea 3\ncoffee 4\nmilk 2\n')
  await checkAccessibility('.tool-detail')

  await second.open('Settings', 'Permissions')
  await page.getByRole('textbox', { name: /^A command to forbid/ }).fill('git push*')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'Never allowed' })).toHaveText('git push*')
  await checkAccessibility('.permission-list')
  await second.button('Remove sort prices.txt').click()
  await second.button('Never').click()
  await expect(second.button('Never')).toHaveAttribute('aria-pressed', 'true')
  expect(home.read('config.yaml')).toMatch(/mode: ["']off["']/)
  await expect.poll(() => home.read('config.yaml')).not.toContain('sort')
})

test('a dangerous command is marked and denied with a reason, and a folder is made free and withdrawn', async ({
  home,
  model,
  launch,
}) => {
  test.skip(process.platform !== 'linux', 'The fence is tested on Linux.')
  home.write({ 'config.yaml': `${model.config}talaria:\n  overruled: {/srv/shop/AGENTS.md: abc}\n` })
  const { page, button, open } = await launch()
  const question = page.getByRole('region', { name: 'Permission request' })
  await expect(button('Fenced')).toBeVisible()
  const commands = [
    'git status && git reset --hard',
    'mkdir -p build && npm run build --if-present',
    'touch unasked',
    'echo x > ~/notes.txt',
  ]
  model.reply(
    { calls: commands.map((command) => ({ name: 'terminal', input: { command } })) },
    { text: 'Finished.' },
  )
  await page.getByRole('textbox', { name: 'Message' }).fill('Build it')
  await page.keyboard.press('Enter')

  await expect(question).toContainText('Dangerous: Losing Git work')
  await expect(question.getByRole('button')).toHaveText([/^Allow once/, /^Deny/])
  await question.getByRole('textbox').fill('I have work there.')
  await page.keyboard.press('Enter')
  await expect(question).toContainText('Always allow mkdir *, npm run build *')
  await question.getByRole('button', { name: 'Work freely here' }).click()
  await expect(page.getByText('Finished.')).toBeVisible()
  expect(model.requests.at(-1).raw).toContain('I have work there.')
  expect([home.has('workspace/unasked'), home.has('../user/notes.txt')]).toEqual([true, false])
  await expect(page.getByText(/^The fence may have stopped this command/)).toBeVisible()

  await button('Works freely').click()
  await expect(page.getByRole('dialog')).toContainText('Commands run inside a fence')
  await page.keyboard.press('Escape')
  await open('Settings', 'Permissions')
  await button('Remove workspace').click()
  await button('Remove /srv/shop/AGENTS.md').click()
  await expect.poll(() => home.read('config.yaml')).not.toMatch(/workspace|AGENTS/)
})
