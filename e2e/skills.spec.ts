import { DatabaseSync } from 'node:sqlite'
import { parse } from 'yaml'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'

const DAY = 86_400_000
const withHeader = (name, header) => skillText(name).replace('\n---', `\n${header}\n---`)
const skills = (...names) =>
  Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skillText(name)]))
const configOf = (home) => parse(home.read('config.yaml'))
const tab = (page, name) =>
  page.getByRole('group', { name: 'Which skills' }).getByRole('button', { name }).click()

test('a skill shows its facts, and is filtered, switched, archived and restored', async ({
  home,
  model,
  launch,
}) => {
  test.slow()
  home.write({
    'config.yaml': `${model.config}skills:\n  external_dirs: [${home.path('team')}]\n`,
    '.env': 'DEPLOY_TOKEN=secret\n',
    'skills/ops/deploy/SKILL.md': withHeader(
      'deploy',
      'required_environment_variables: [DEPLOY_TOKEN, REGION]',
    ),
    'skills/surf/SKILL.md': withHeader('surf', 'metadata: {hermes: {requires_tools: [browser_click]}}'),
    'team/deploy/SKILL.md': skillText('deploy'),
    'skills/.usage.json': JSON.stringify({
      deploy: { use_count: 7, last_used_at: new Date(Date.now() - 2.5 * DAY).toISOString() },
    }),
  })
  const { page, open, button } = await launch()
  const names = page.getByRole('region', { name: 'Skill list' }).locator('strong')
  const pane = page.getByRole('region', { name: 'deploy' })
  const usage = () => JSON.parse(home.read('skills/.usage.json')).deploy
  await open('Skills')

  await test.step('a shadowed skill leads to the one that hides it, past the filter', async () => {
    await page.getByRole('combobox', { name: 'Source' }).selectOption('external')
    await expect(names).toHaveText(['deploy'])
    await expect(pane.getByRole('switch')).toHaveCount(0)
    await expect(pane.getByRole('button', { name: /^(Pin|Archive)$/ })).toHaveCount(0)
    await button(home.path('skills/ops/deploy/SKILL.md')).click()
    await expect(names).toHaveText(['deploy', 'deploy', 'surf'])
    await expect(pane).toContainText(/from the index.*≈ \d+ tokens.*Used 7 times.*2 days ago.*This profile/)
    expect(await seriousFindings(page)).toEqual([])
  })

  await test.step('the switches and the consent reach the files', async () => {
    await expect(pane).toContainText('The agent can then read them')
    await button('Give them to commands').click()
    await expect(pane.getByRole('listitem')).toHaveText(['DEPLOY_TOKENGiven', 'REGIONGivenNot set'])
    expect(configOf(home).talaria.skill_env).toEqual({ deploy: ['DEPLOY_TOKEN', 'REGION'] })
    await button('Stop giving them').click()
    await expect(pane.getByText('Withheld')).toHaveCount(2)

    for (const [name, checked] of [
      ['Locked', true],
      ['Protected', true],
      ['Handed to the curator', true],
      ['Enabled', false],
    ] as const) {
      await pane.getByRole('switch', { name }).press('Space')
      await expect(pane.getByRole('switch', { name })).toBeChecked({ checked })
    }
    expect(configOf(home)).toMatchObject({
      skills: { disabled: ['deploy'] },
      talaria: { locked_skills: ['deploy'] },
    })
    expect(usage()).toMatchObject({ pinned: true, created_by: 'agent', use_count: 7 })
    for (const name of ['Enabled', 'Protected']) await pane.getByRole('switch', { name }).click()
    await expect(pane.getByRole('switch', { name: 'Protected' })).not.toBeChecked()
  })

  await test.step('an archive is undone, or restored to its category', async () => {
    await button('Archive').click()
    await expect(button('Archived 1')).toBeVisible()
    await button('Undo').click()
    await expect(button('Archived')).toBeVisible()
    expect(home.list('skills/ops')).toEqual(['deploy'])
    await button('Archive').click()
    await tab(page, 'Archived 1')
    expect(await seriousFindings(page)).toEqual([])
    await button('Restore deploy').click()
    await expect(page.getByText('The archive is empty')).toBeVisible()
    expect(home.list('skills/ops')).toEqual(['deploy'])
  })

  await test.step('a missing tool is a problem', async () => {
    await tab(page, 'Problems')
    await button('Show surf').click()
    await expect(page.getByRole('region', { name: 'surf' }).getByRole('status')).toContainText(
      'browser_click',
    )
    await page.getByRole('combobox', { name: 'State' }).selectOption('locked')
    await page.getByRole('searchbox').fill('surf')
    await button('Clear the filters').click()
    await expect(names).toHaveCount(3)
  })
})

test('pins have a price, an order and fixes, and an idle one asks', async ({ home, model, launch }) => {
  test.slow()
  home.write({
    'config.yaml': `${model.config}skills:\n  auto_load: [alpha, relase-notes, quiet, old, beta]\n  disabled: [quiet]\n`,
    ...skills('alpha', 'beta', 'quiet', 'release-notes'),
    'skills/.archive/old/SKILL.md': skillText('old'),
  })
  model.reply({ text: 'Hello.' })
  await home.cli(['chat', '-q', 'Hi'])
  const ledger = new DatabaseSync(home.path('talaria/skills.db'))
  ledger
    .prepare('UPDATE skills SET unused_since = ?, sessions = 12, tokens = 48000')
    .run(Date.now() - 100 * DAY)
  ledger.close()
  const { page, open, button } = await launch()
  const pinned = () => configOf(home).skills.auto_load
  await open('Skills')

  await expect(page.getByText('5 pins are broken or idle')).toBeVisible()
  await button('Review the pins').click()
  await expect(button('Pin release-notes instead')).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await expect(page.getByText('More than 3 skills')).toBeHidden()
  for (const fix of ['Pin release-notes instead', 'Enable it', 'Restore it']) {
    await button(fix).click()
    await expect(button(fix)).toBeHidden()
  }
  await expect(page.getByText('More than 3 skills')).toBeVisible()
  await expect(page.getByText('Open sessions keep the old text')).toBeVisible()

  await test.step('the idle pins ask from another tab', async () => {
    await tab(page, 'History')
    await expect(page.getByText(/has cost ≈ 48,000 tokens in 12 sessions/)).toHaveCount(2)
    await button('Keep alpha').click()
    await expect(button('Keep alpha')).toBeHidden()
    await button('Unpin beta').click()
    await expect.poll(pinned).toEqual(['alpha', 'release-notes', 'quiet', 'old'])
  })

  await test.step('they are reordered by keys, buttons and dragging', async () => {
    await page.getByRole('button', { name: /4 pins add/ }).click()
    await button('alpha').focus()
    for (let press = 0; press < 5; press++) await page.keyboard.press('Alt+ArrowDown')
    await expect.poll(pinned).toEqual(['release-notes', 'quiet', 'old', 'alpha'])
    await expect(button('alpha')).toBeFocused()
    await button('Move old up').press('Enter')
    const rows = page.getByRole('list', { name: /^Pins/ }).getByRole('listitem')
    await rows.last().dragTo(rows.first())
    await expect.poll(pinned).toEqual(['alpha', 'release-notes', 'old', 'quiet'])

    const costs = (await rows.allTextContents()).map((text) => Number(/≈ (\d+)/.exec(text)?.[1]))
    await expect(page.getByText(`Pins add ≈ ${costs.reduce((a, b) => a + b)} tokens to every`)).toBeVisible()
    await button('Preview the next prefix').click()
    await expect(page.getByRole('dialog').getByRole('list')).toContainText(/alpha.*release-notes.*old.*quiet/)
  })
})

test('“Why did it not load?” finds each cause and mends it', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': `${model.config}skills:\n  disabled: [release-notes]\n`,
    ...skills('release-notes'),
  })
  model.reply({ text: 'One.' }, { text: 'Two.' })
  await home.cli(['chat', '-q', 'Bare', '--ignore-rules'])
  await home.cli(['chat', '-q', 'Plain'])
  const { page, open, button } = await launch()
  const dialog = page.getByRole('dialog', { name: 'Why did it not load?' })
  const causes = dialog.locator('[data-ok=false]')
  await open('Skills')

  await button('Why did it not load?').first().click()
  await dialog.getByLabel('Skill name').fill('relase-notes')
  await expect(causes).toHaveText([/The nearest is “release-notes”/])
  await button('Check release-notes').click()
  await expect(causes.first()).toContainText('Is it disabled?')
  expect(await seriousFindings(page)).toEqual([])
  await button('Enable it').click()
  await expect(causes.last()).toContainText('It was not in the index when the session “Plain” began')
  await page.keyboard.press('Escape')

  await button('Pin').click()
  await expect(button('Unpin')).toBeVisible()
  await page.getByRole('region', { name: 'release-notes' }).getByRole('button', { name: 'Why did' }).click()
  await expect(causes).toHaveText([/“Plain” began before it was pinned/])
  await dialog.getByRole('combobox', { name: 'Session' }).selectOption({ index: 2 })
  await expect(causes).toHaveText([/“Bare” was opened with --ignore-rules/])
  await button('New session').click()
  await expect(page.getByRole('complementary', { name: 'What this session knows' })).toContainText(
    'release-notes',
  )
})

test('2,000 skills stay quick to search and to walk', { tag: '@long' }, async ({ home, model, launch }) => {
  test.slow()
  const all = Array.from({ length: 2000 }, (_, at) => `skill-${String(at).padStart(4, '0')}`)
  home.write({ 'config.yaml': model.config, ...skills(...all) })
  const { page, open, button } = await launch()
  const list = page.getByRole('region', { name: 'Skill list' })
  await open('Skills')
  await expect(button('All 2,000')).toBeVisible({ timeout: 30_000 })

  const began = Date.now()
  await page.getByRole('searchbox').pressSequentially('skill-1999')
  await expect(list.locator('strong')).toHaveText(['skill-1999'])
  expect(Date.now() - began).toBeLessThan(5000)
  await page.getByRole('searchbox').press('ArrowDown')
  await page.getByRole('searchbox').fill('')
  await expect(list.getByText('skill-1999', { exact: true })).toBeInViewport()
  expect(await list.locator('strong').count()).toBeLessThan(40)
  for (let press = 0; press < 30; press++) await page.keyboard.press('ArrowUp')
  await expect(page.getByRole('region', { name: 'skill-1969' })).toContainText('Steps of skill-1969.')

  await button('Archive').dblclick()
  await expect(page.getByRole('region', { name: 'skill-1970' })).toBeVisible()
  expect(home.list('skills/.archive')).toEqual(['skill-1969'])
})
