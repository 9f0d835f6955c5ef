import { rmSync } from 'node:fs'
import { run, writing } from '#testing/release-notes.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'
import { chatOf } from './support/chat.ts'

const UNASKED =
  'approvals: {mode: "off"}\nmemory: {nudge_interval: 0}\nskills: {creation_nudge_interval: 0}\n'
const panelOf = (page) => page.getByRole('complementary', { name: 'What this session knows' })

test('maths is drawn as it was written, and code is left alone', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { page, say } = await launch()
  const code = String.raw`grep "\(foo\)" $f$`
  model.reply({
    text: String.raw`So $\mathbf{v} \in \mathbb{R}^n$, $\mathcal{L}$, $f'(x)$, $\cancel{x}$ and $\boxed{42}$, but $\frac{1}{$.

$$\begin{aligned} a &= \sqrt{b^2 + c^2} \\ total &= \sum_{i=1}^n \left(\frac{i}{2}\right) \end{aligned}$$

    ${code}

It is $$ in bash, and $$ in make, at a café.`,
  })
  await say('Show me')
  await expect(page.locator('math').first()).toHaveText(/𝐯∈ℝn/)
  await expect(page.locator('math[display=block]')).toHaveCount(1)
  await expect(page.locator('.markdown p code')).toHaveText(String.raw`\frac{1}{`)
  await expect(page.locator('.code-block')).toHaveText(code)
  await expect(page.getByText('It is $$ in bash, and $$ in make')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+f')
  await page.keyboard.type('cafe')
  await expect(page.getByText('1 of 1')).toBeVisible()
})

test('a path opens at its lines, and a fully typed one is sent at once', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': model.config,
    'workspace/src/big.ts': Array.from({ length: 600 }, (_, at) => `line ${at + 1}\n`).join(''),
    'workspace/no text.txt': '',
  })
  const { page, button } = await launch()
  const [{ box }, dialog] = [chatOf(page), page.getByRole('dialog')]
  model.reply({ text: 'See `src/big.ts:450-451` and [the `rest.txt`](no%20text.txt).' })
  await box.fill('Read (@./src/big.ts')
  await expect(page.getByRole('list', { name: 'Files' })).toHaveText(/src\/big\.ts/)
  await box.press('Enter')
  await button('src/big.ts:450-451').click()
  await expect(dialog.locator('mark')).toHaveText('line 450\nline 451')
  await expect(dialog.locator('mark')).toBeInViewport()
  expect(await seriousFindings(page)).toEqual([])
  await page.keyboard.press('Escape')
  await button('the rest.txt').click()
  await expect(dialog).toContainText('This file is empty.')
  await page.keyboard.press('Escape')
  rmSync(home.path('workspace/no text.txt'))
  await button('the rest.txt').click()
  await expect(dialog).toContainText('This file is no longer there.')
})

test('a folded run opens in place, and its files stay listed long after', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config + UNASKED })
  const { app, page, say } = await launch()
  const names = Array.from(
    { length: 10 },
    (_, at) => `packages/storefront/src/components/checkout/Row${at}.tsx`,
  )
  model.reply(
    ...names.map((name) => writing('One\n', name)),
    run('echo Two > by-command.txt'),
    run('false'),
    {
      text: 'A paragraph.\n\n'.repeat(12),
    },
  )
  await say('Write them')
  const folded = page.getByText(/^1 step failed; edited 11 files/)
  const { y } = await folded.boundingBox()
  await folded.click()
  await expect(page.getByText(/^Created .*Row0/)).toBeInViewport()
  expect(await folded.boundingBox()).toMatchObject({ y })

  const reads = Array.from({ length: 50 }, () => ({ name: 'read_file', input: { path: 'by-command.txt' } }))
  model.reply({ calls: reads }, { text: 'Read.' })
  await say('Read it')
  await app.close()
  rmSync(home.path('workspace', names[9]))
  const later = await launch()
  await expect(later.page.getByText('Read.', { exact: true })).toBeVisible()
  const files = panelOf(later.page).locator('.changed-file')
  await expect(files).toHaveCount(8)
  await later.button('and 3 more').click()
  await expect(files).toHaveText([
    /^by-command/,
    'Row9.tsxno longer there',
    ...Array(9).fill(/^Row\d\.tsxpackages/),
  ])
})

test('a step that is being read stays open when its run folds', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config + UNASKED })
  const { page } = await launch()
  const { conversation, enter } = chatOf(page)
  const { promise: hold, resolve: goOn } = Promise.withResolvers<void>()
  model.reply(run('echo $((6 * 7000))'), () => hold.then(() => run('true')), run('true'), { text: 'Done.' })
  await enter('Count')
  await conversation.getByText(/^Ran .*echo/).click()
  await expect(conversation.getByText('42000')).toBeVisible()
  goOn()
  await expect(conversation.getByText('Ran 3 commands')).toBeVisible()
  await expect(conversation.getByText('42000')).toBeVisible()
})

test('an erased text leaves a running process’s command and output', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config + UNASKED })
  const { page, say, button } = await launch()
  model.reply(run('echo Zanzibar; sleep 300', { background: true }), { text: 'Started.' })
  await say('Start it')
  await panelOf(page).getByText('echo Zanzibar').click()
  await expect(panelOf(page).locator('pre')).toHaveText('Zanzibar')
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('Erase a text')
  await page.getByRole('option', { name: 'Erase a text for good' }).click()
  await page.getByRole('dialog').getByRole('textbox').fill('Zanzibar')
  await button('Erase for good').click()
  await expect(panelOf(page)).toContainText('echo [erased]')
  await expect(page.getByRole('dialog')).toHaveCount(0)

  const id = /proc_\w+/.exec(model.requests.at(-1).raw)[0]
  const calls = ['list', 'log', 'kill'].map((action) => ({
    name: 'process',
    input: { action, session_id: id },
  }))
  model.reply({ calls }, { text: 'Stopped.' })
  await say('Stop it')
  expect(model.requests.at(-1).body.messages.findLast(({ content }) => /sleep 300/.test(content)).role).toBe(
    'tool',
  )
  expect(model.requests.at(-1).raw).not.toContain('Zanzibar')
})
