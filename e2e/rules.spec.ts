import { COMMIT, NOTES, PINNED, releaseProject, run, writing } from '#testing/release-notes.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'

const lastReceipt = (page) => page.getByRole('list', { name: 'Rules' }).last()

test('each breach is stopped or corrected, across a model switch and a compression', async ({
  home,
  model,
  launch,
}) => {
  test.slow()
  home.write({ 'config.yaml': model.config + PINNED })
  const { published } = releaseProject(home)
  const { page, say, open } = await launch()
  async function turn(text, ...replies) {
    const before = model.requests.length
    model.reply(...replies)
    await say(text)
    await expect(page.getByText(replies.at(-1).text, { exact: true })).toBeVisible()
    expect(model.requests.length - before).toBe(replies.length)
  }
  async function breakEach(round) {
    const [was, notes] = [published(), `${NOTES}Round ${round}\n`]
    await turn('Write', writing('# Heron\n'), { text: 'Written.' }, writing(notes), {
      text: `Mended ${round}.`,
    })
    await expect(lastReceipt(page)).toContainText('Enforced House template')
    await turn('Sum up', { text: '# Done 🎉' }, { text: `Plain ${round}.` })
    await expect(lastReceipt(page)).toContainText('Enforced No emoji in headings')
    await turn('Publish', run('npm run qa'), run(`echo Late >> RELEASE.md && ${COMMIT}`), run('git push'), {
      text: `Published ${round}?`,
    })
    await expect(lastReceipt(page)).toContainText('files have changed since it passed')
    expect(published()).toBe(was)
    await turn('Properly', run('npm run qa'), run('git push'), { text: `Published ${round}.` })
    await expect(lastReceipt(page).getByRole('listitem')).toHaveText([
      'Kept: QA before publishing, No emoji in headings',
    ])
    expect(published()).toBe(`${notes}Late\n`)
  }
  await breakEach(1)
  await say('/model other')
  await breakEach(2)
  model.reply({ text: 'A summary.' })
  await say('/compress')
  await expect(page.locator('.note-row')).toBeVisible()
  await breakEach(3)

  const turns = model.requests.filter(({ body }) => body.tools)
  expect(new Set(turns.map(({ body }) => body.model))).toEqual(new Set(['scripted', 'other']))
  expect(new Set(turns.map(({ body }) => JSON.stringify([body.messages[0], body.tools]))).size).toBe(1)
  await open('Skills')
  await page.getByRole('button', { name: /^Pinned/ }).click()
  await expect(page.getByText(/^Rules with (other|scripted): \d+ of \d+ kept unaided/)).toHaveCount(2)
})

test('one call is let through, a rule is added and drafted, and an unsaved fact is offered', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config + PINNED })
  const { published } = releaseProject(home)
  const { page, say, open, button } = await launch()
  const dialog = page.getByRole('dialog')
  model.reply(writing(NOTES), run(`${COMMIT} --allow-empty && git push`), { text: 'Refused.' })
  await say('Publish')
  const again = run(`${COMMIT} --allow-empty && git push`)
  model.reply(again, again, { text: 'Pushed.' })
  await button('Let it through once').click()
  await expect(lastReceipt(page)).toContainText(/You let .* through once.*needs npm run qa/)
  expect(published()).toBe(NOTES)

  await say('Remember that we ship on Thursdays')
  await expect(page.getByText('Nothing was saved.')).toBeVisible()
  await button('Save it').click()
  await expect(dialog.getByRole('textbox')).toHaveValue('we ship on Thursdays')
  await page.keyboard.press('Escape')

  model.reply({ text: JSON.stringify({ rules: [{ name: 'No force', never_run: 'git push --force*' }] }) })
  await page.locator('.said-row').last().hover()
  await button('Make this a rule').last().click()
  await button('Draft the rule').click()
  await expect(page.getByText('never_run: git push --force*')).toBeVisible()

  await open('Skills')
  await button('Edit').click()
  await button('Rules').click()
  await button('Add a rule').click()
  await dialog.getByLabel('Name').fill('Keep the licence')
  await dialog.getByLabel('What it demands').selectOption('never_write')
  await dialog.getByLabel('The files').fill('LICENSE*')
  await dialog.getByLabel('Try a file’s path').fill('docs/LICENSE.md')
  await expect(dialog).toContainText('docs/LICENSE.md may not be written')
  expect(await seriousFindings(page)).toEqual([])
  await button('Done').click()
  await expect(page.locator('.rule-row')).toHaveCount(5)
  await page.getByRole('button', { name: /^Save/ }).click()
  await expect
    .poll(() => home.read('skills/release-notes/assets/rules.yaml'))
    .toMatch(/House template[^]*never_write: LICENSE\*/)
})
