// Small things that are met every day.
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { chatOf } from './support/chat.ts'
import { memoryFile } from './support/sample-home.ts'

test('an error on the first screen speaks of that screen', async ({ model, launch }) => {
  const { page, button } = await launch()
  await page.getByLabel('Provider').selectOption('custom')
  await page.getByLabel('Address').fill(model.url)
  await page.getByLabel('Model', { exact: true }).fill('scripted')
  model.reply({ status: 401 })
  await button('Test and start').click()
  await expect(page.getByRole('alert')).toHaveText(/wants an API key.*Enter one above\.$/)
})

test('a full file’s refusal is in view, and offers a note', async ({ home, model, launch }) => {
  const entries = Array.from({ length: 40 }, (_, at) => `Fact ${at}`)
  home.write({
    'config.yaml': `${model.config}memory: {memory_char_limit: 390}\n`,
    'memories/MEMORY.md': memoryFile(...entries),
  })
  const { page, open, button } = await launch()
  await open('Memory')
  await page.getByRole('textbox', { name: 'New entry in MEMORY.md' }).fill('The shop closes at five')
  await expect(button('Discard')).toBeInViewport()
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.9 })
  await button('Keep as a note').click()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(await home.cli(['recall', 'When does the shop close?'])).toMatchObject({
    stdout: expect.stringContaining('The shop closes at five'),
  })
})

test('a skill is found from the palette, shows its rules, and pins once at a double click', async ({
  home,
  model,
  launch,
}) => {
  const patch = (id, text) =>
    pendingRecord(id, 'skills', { action: 'patch', name: 'ship', old_string: 'Steps', new_string: text })
  home.write({
    'config.yaml': model.config,
    'skills/ship/SKILL.md': skillText('ship', 'Steps'),
    'skills/ship/assets/rules.yaml': '- {name: No force, never_run: "git push -f*"}',
    ...patch('0000000a', 'Tag first'),
    ...patch('0000000b', 'Test first'),
  })
  const { page, say, open, button } = await launch()
  await say('/ship it')
  await expect(page.getByRole('complementary', { name: 'What this session knows' })).toContainText(
    /Rules loaded in this chat.*ship.*No force/,
  )

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox').fill('ship')
  await page.getByRole('option', { name: 'ship', exact: true }).click()
  await expect(page.getByRole('region', { name: 'Rules' })).toContainText('git push -f*')
  await button('Pin').dblclick({ delay: 100 })
  await expect(button('Unpin')).toBeVisible()

  await home.cli(['skills', 'reject', 'all'])
  await open('Approvals')
  await page.getByRole('button', { name: /^Rejected/ }).click()
  for (const text of ['Tag first', 'Test first'])
    await expect(page.getByText(`skill ship: ${text}`)).toBeVisible()
  expect(home.read('config.yaml')).toMatch(/auto_load:\s+\W*ship/)
})

test('the context figure follows /compress, and Enter on a near match leaves the draft empty', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { page, say, open } = await launch()
  model.reply({ text: 'A long answer. '.repeat(200) }, { text: 'A summary.' })
  await say('I painted the sunrise')
  await expect(page.getByRole('contentinfo')).toContainText('Context 1,020')
  await chatOf(page).enter('/compress')
  await expect(page.getByRole('contentinfo')).toContainText('Context compressed')

  await open('Search')
  await page.getByRole('searchbox').fill('when did she paint a sunrise')
  await expect(page.getByText('Near match').first()).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(chatOf(page).conversation).toContainText('I painted the sunrise')
  await expect(chatOf(page).box).toHaveValue('')
})

test('a notification that the system refuses is said in Settings, beside the diagnostics', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { app, page, open, button } = await launch()
  const refused = app.evaluate(
    ({ Notification }) =>
      new Promise((resolve) => {
        Notification.prototype.show = function refuse() {
          resolve(this.emit('failed'))
        }
      }),
  )
  await open('Memory')
  home.write(pendingRecord('0000000a', 'memory', { action: 'add', target: 'user', content: 'Likes tea' }))
  expect(await refused).toBe(true)
  await open('Settings', 'Application')
  await expect(page.getByText('The system refused a notification')).toBeVisible()

  await button('Copy diagnostics').click()
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/Electron/)
})
