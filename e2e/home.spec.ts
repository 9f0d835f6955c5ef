import { renameSync, rmSync, statSync } from 'node:fs'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { furnish } from './support/sample-home.ts'

test('the first run sets up a model, and memory works before it', async ({ home, model, launch }) => {
  rmSync(home.dir, { recursive: true })
  const { page, open, button, say } = await launch()
  await expect(page.getByRole('heading', { name: 'Connect a model' })).toBeVisible()
  await expect(page.getByRole('contentinfo')).toContainText(home.dir)

  await open('Memory')
  await page.getByRole('textbox', { name: 'New entry in USER.md' }).fill('Lives in Lyon')
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('listitem')).toContainText('Lives in Lyon')

  await open('Chat')
  await page.getByLabel('Provider').selectOption('custom')
  await page.getByLabel('Address').fill(model.url)
  await page.getByLabel('API key').fill('sk-local-0123456789')
  await button('List models').click()
  await expect(page.getByText('The server lists 2 models.')).toBeVisible()
  await page.getByLabel('Model', { exact: true }).fill('scripted')

  model.reply({ status: 401 })
  await button('Test and start').click()
  await expect(page.getByRole('alert')).toContainText('rejected the API key')
  expect(home.has('config.yaml')).toBe(false)

  await button('Test and start').click()
  await say('Hello')
  expect(model.requests.at(-1)).toMatchObject({
    headers: { authorization: 'Bearer sk-local-0123456789' },
    system: expect.stringContaining('Lives in Lyon'),
  })
  expect(home.read('config.yaml')).not.toContain('sk-local')
  expect(statSync(home.path('.env')).mode & 0o777).toBe(0o600)
})

test('profiles are listed, switched and created, each with its own home', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': model.config,
    'memories/MEMORY.md': 'At home',
    'profiles/work/config.yaml': model.config,
    'profiles/work/memories/MEMORY.md': 'At work',
    'profiles/just-a-folder/notes.txt': '',
    active_profile: 'work\n',
  })
  await home.cli(['chat', '-q', 'An earlier session'])
  const { page, open, button, switchTo } = await launch()
  await expect(button('An earlier session')).toBeVisible()
  await open('Memory')
  await expect(page.getByText('At work')).toBeVisible()
  await switchTo('default')
  await expect(page.getByText('At home')).toBeVisible()

  await page.getByRole('button', { name: 'Profile: default' }).click()
  await expect(page.getByRole('menuitem').filter({ hasNotText: 'profile…' })).toHaveText(['default', 'work'])
  await page.getByRole('menuitem', { name: 'New profile' }).click()
  await page.getByLabel('Name').fill('My lab')
  await button('Create').click()
  await expect(page.getByRole('alert')).toContainText('“My lab” cannot be a profile’s name')
  await page.getByLabel('Name').fill('Lab')
  await button('Create').click()
  await expect(page.getByRole('contentinfo')).toContainText(home.path('profiles', 'lab'))
  await expect(page.getByRole('contentinfo')).toContainText('scripted')
  expect(home.read('active_profile')).toBe('work\n')

  renameSync(home.path('profiles', 'lab'), `${home.base}/trash`)
  await expect(page.locator('main .empty')).toContainText('There is no profile “lab”')
  await switchTo('work')
  await expect(page.getByText('At work')).toBeVisible()
  expect(home.has('profiles/lab')).toBe(false)
})

test('skills are searched and unpinned, and a pin that cannot load says so', async ({
  home,
  model,
  launch,
}) => {
  const config = `${model.config}skills:\n  auto_load: [notes, gone, quiet] # keep\n  disabled: [quiet]\n`
  home.write({
    'config.yaml': config,
    'skills/notes/SKILL.md': skillText('meeting-notes', 'List the **decisions**.', 'Résumé of a meeting.'),
    'skills/quiet/SKILL.md': skillText('quiet'),
  })
  const { page, open, button } = await launch()
  const knows = page.getByRole('complementary', { name: 'What this session knows' })
  await expect(knows).toContainText('meeting-notes')
  await expect(knows.getByRole('status')).toHaveText([/“gone” was skipped/, /“quiet” was skipped.*Disabled/])

  await open('Skills')
  await button('Unpin gone').click()
  await page.getByRole('searchbox').fill('resume')
  await expect(page.getByRole('region', { name: 'Skill list' }).locator('strong')).toHaveText([
    'meeting-notes',
  ])
  await expect(page.getByRole('region', { name: 'meeting-notes' })).toContainText('List the decisions.')
  await button('Unpin').click()
  await expect.poll(() => home.read('config.yaml')).toBe(config.replace('notes, gone, ', ''))

  await page.getByRole('searchbox').fill('')
  home.write({ 'skills/new/arrival/SKILL.md': skillText('arrival') })
  await expect(button('Pin arrival')).toBeVisible()
})

test('looking at every view changes none of Hermes’s files', async ({ home, model, launch }) => {
  furnish(home, model)
  home.copyFixture('pending-home')
  const before = home.snapshot()
  const { app, page, open } = await launch()
  for (const view of ['Memory', 'Skills', 'Approvals', 'Settings']) {
    await open(view)
    await expect(page.getByRole('heading', { name: view, level: 1 })).toBeVisible()
    await expect(page.getByLabel('Loading').filter({ visible: true })).toHaveCount(0)
  }
  for (const section of await page.getByRole('list', { name: 'Which settings' }).getByRole('button').all()) {
    await section.click()
    await expect(page.locator('.settings h2:visible').first()).toBeVisible()
  }
  await app.close()
  expect(home.snapshot()).toEqual(before)
})
