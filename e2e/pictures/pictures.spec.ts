// Walks "Getting started" with a scripted model, and takes its pictures.
import { join } from 'node:path'
import { COMMIT, PINNED, releaseProject, run, writing } from '#testing/release-notes.ts'
import { projectDir } from '#testing/scratch.ts'
import { expect, test } from '../support/app.ts'
import { chatOf } from '../support/chat.ts'

const TOTAL = `awk -F, 'NR>1 {t+=$2} END {print t}' ../skills/orders-csv-check/assets/orders-test.csv`
const NOTES = '# Heron 2.1\n\n## Highlights\n- A dark theme\n\n## Fixes\n- Empty files open\n'

async function picture(page, name) {
  // The status bar names the home, which here is a scratch folder.
  await page
    .locator('footer')
    .getByRole('button', { name: /talaria-test-/ })
    .evaluate((home) => (home.style.opacity = '0'))
  await page.mouse.move(0, 0)
  await expect(page.getByLabel('Loading').filter({ visible: true })).toHaveCount(0)
  await page.screenshot({ path: join(projectDir, 'docs', `${name}.png`), animations: 'disabled' })
}

test('the first screen, and the orders CSV', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { page, button } = await launch()
  const example = page.getByRole('button', { name: /^Total an orders CSV/ })
  await expect(example).toBeVisible()
  await picture(page, 'start')

  model.reply(run(TOTAL), {
    text: 'One row has a blank amount, and is excluded.\n\n```\nTotal: 3,000\nRows counted: 2\nRows excluded: 1\n```',
  })
  await example.click()
  await expect(chatOf(page).box).toHaveValue(/^\/orders-csv-check /)
  await button('Dismiss').click()
  await button('Send').click()
  await page.getByRole('button', { name: 'Allow once' }).click()
  await expect(page.getByText('Kept: Keep the original')).toBeVisible()
  expect(model.requests.at(-1).body.messages.at(-1).content).toContain('3000')
  await picture(page, 'orders')
})

test('the release notes', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': model.config + PINNED,
    'memories/MEMORY.md':
      'Heron is a photo viewer, written in TypeScript.\n§\nReleases are pushed from main, and tagged by CI.',
    'memories/USER.md': 'Prefers short answers.',
  })
  await home.cli(['memory', 'add', 'Heron releases go out on Thursdays, after QA.', '--target', 'notes'])
  const { published } = releaseProject(home)
  const { page, say } = await launch()
  model.reply(
    writing(NOTES),
    run('npm run qa'),
    run(`sed -i 's/open/now open/' RELEASE.md`),
    run(COMMIT),
    run('git push'),
    { text: 'I edited the notes after QA, so I will run it again.', ...run('npm run qa && git push') },
    { text: 'Heron 2.1 is published. The notes are in `RELEASE.md`.' },
  )
  await say('Write the release notes for Heron 2.1, and publish them')
  await expect(page.getByRole('list', { name: 'Rules' }).last()).toContainText(
    'Enforced QA before publishing',
  )
  expect(published()).toContain('now open')
  await picture(page, 'screenshot')
})
