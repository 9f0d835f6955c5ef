import { join } from 'node:path'
import { runCli, startCli } from '#testing/cli.ts'
import { run } from '#testing/release-notes.ts'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { chatOf, heldReply } from './support/chat.ts'

test('a question leaves its reason in view, and a stopped command says so', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { page, button } = await launch()
  model.reply({ text: `${'A paragraph.\n\n'.repeat(60)}This is why.`, ...run('touch began; sleep 60') })
  await chatOf(page).enter('Go')
  await expect(page.locator('.question')).toBeVisible()
  await expect(page.getByText('This is why.')).toBeInViewport()
  await page.locator('.question').getByRole('button').first().click()
  await expect.poll(() => home.has('workspace/began')).toBe(true)
  await button('Stop').click()
  await expect(page.getByText(/sleep 60.*\(stopped\)$/)).toBeVisible()
})

test('a session that another program works in, and then deletes, says so', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const reply = heldReply('Done.')
  model.reply(reply)
  const { finished } = startCli(home, ['chat', '-q', 'From elsewhere'])
  await expect.poll(() => model.requests.length).toBe(1)
  const { page, button } = await launch()
  await button('From elsewhere').click()
  await expect(page.getByText('another program is working in this conversation')).toBeVisible()
  const box = page.getByRole('textbox', { name: 'Message' })
  await box.fill('Half a thought')
  reply.end()
  await runCli(home, ['session', 'delete', /session_id: (\S+)/.exec((await finished).stderr)[1]])
  await expect(page.getByText('This conversation has been deleted')).toBeVisible()
  await expect(box).toHaveCount(0)
  await button('Start another').click()
  await expect(box).toHaveValue('Half a thought')
})

test('each profile has its search, and several skills install at once', async ({ home, model, launch }) => {
  const pack = ['one', 'two', 'three'].map((name) => [`../pack/${name}/SKILL.md`, skillText(name)])
  home.write({
    'config.yaml': model.config,
    'profiles/work/config.yaml': model.config,
    ...Object.fromEntries(pack),
  })
  const { app, page, open, button, switchTo } = await launch()
  await open('Search')
  await page.getByRole('searchbox').fill('private')
  await switchTo('work')
  await expect(page.getByRole('searchbox')).toHaveValue('')
  await switchTo('default')
  await expect(page.getByRole('searchbox')).toHaveValue('private')

  await app.evaluate(
    ({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    },
    join(home.dir, '../pack'),
  )
  await open('Skills')
  await button('Install…').first().click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /folder/ })
    .click()
  for (const name of ['one', 'three']) await page.getByRole('checkbox', { name }).check()
  await button('Install the ticked (2)').click()
  await expect(page.getByRole('dialog', { name: /Choose|skill/ })).toHaveCount(0)
  await expect
    .poll(() => ['one', 'two', 'three'].map((name) => home.has(`skills/${name}`)))
    .toEqual([true, false, true])

  home.write({ 'config.yaml': 'skills: [' })
  await page.getByRole('button', { name: /^Pinned/ }).click()
  await expect(page.locator('.empty')).toContainText('config.yaml')
})
