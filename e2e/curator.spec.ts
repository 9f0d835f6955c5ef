import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'

/** Skills that the agent made, each last used so many days ago, and one of the user's own. */
function aged(home, model, ages: Record<string, number>, config = '') {
  const usage = Object.entries(ages).map(([name, days]) => [
    name,
    {
      created_by: 'agent',
      use_count: 1,
      last_used_at: new Date(Date.now() - days * 86_400_000).toISOString(),
    },
  ])
  home.write({
    'config.yaml': `${model.config}curator:\n  stale_after_days: 20\n  archive_after_days: 60\n${config}`,
    'skills/.usage.json': JSON.stringify(Object.fromEntries(usage)),
    ...Object.fromEntries(
      [...Object.keys(ages), 'mine'].map((name) => [`skills/ops/${name}/SKILL.md`, skillText(name)]),
    ),
  })
}

test(
  'the curator starts with a confirmed dry run, and shows what is about to age out',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    test.slow()
    aged(home, model, { ancient: 200, precious: 150, wanted: 100, dusty: 30, fresh: 1 })
    const { page, open, button } = await launch()
    const rows = page.getByRole('list', { name: 'Next to age out' }).locator('strong')
    const changes = page.getByRole('dialog').getByRole('listitem')
    await open('Skills')
    await button('Curator').click()
    await expect(rows).toHaveText(['ancient', 'precious', 'wanted', 'dusty', 'fresh'])
    await expect(page.getByRole('main')).toContainText(/is off.*Stale after20 days.*Archived after60 days/)

    await button('Protect precious').click()
    await expect(button('Protect precious')).toBeHidden()
    await button('Keep wanted').click()
    await expect(rows).toHaveText(['ancient', 'dusty', 'fresh', 'wanted'])
    await page.getByText('2 skills that it leaves alone').click()
    await expect(page.locator('details')).toContainText(
      'Written by you, or at your requestmineProtectedprecious',
    )
    expect(await seriousFindings(page)).toEqual([])

    await test.step('a dry run changes nothing', async () => {
      const before = home.snapshot()
      await button('Start with a dry run').click()
      await expect(changes).toHaveText(['ancientWould be archived', 'dustyWould be marked stale'])
      expect(await seriousFindings(page)).toEqual([])
      await button('Cancel').click()
      expect(home.snapshot()).toEqual(before)
    })

    await test.step('only what was shown is archived', async () => {
      await button('Start with a dry run').click()
      await expect(changes).toHaveCount(2)
      const usage = JSON.parse(home.read('skills/.usage.json'))
      home.write({ 'skills/.usage.json': JSON.stringify({ ...usage, fresh: usage.ancient }) })
      await button('Run and turn on').click()
      await expect(changes).toHaveText(['ancientArchived', 'dustyMarked stale'])
      await page.keyboard.press('Enter')
      await expect(page.getByRole('heading', { name: 'The curator is on' })).toBeVisible()
      expect(home.list('skills/.archive')).toEqual(['ancient'])
      await expect(page.getByRole('main')).toContainText(/1 archived, 1 marked stale.*When idle, after/)
    })

    await button('Pause').click()
    await expect(page.getByText('None until it is resumed')).toBeVisible()
    expect(JSON.parse(home.read('skills/.curator_state'))).toMatchObject({ paused: true, run_count: 1 })
    await button('Resume').click()
    await button('Archive dusty').click()
    await expect(button('Archived 2')).toBeVisible()
    await button('Turn off').click()
    await expect(button('Start with a dry run')).toBeVisible()
    expect(home.read('config.yaml')).toContain('talaria:\n  curator:\n    enabled: false')
  },
)

test('with approval on its archive waits, and a damaged usage file stops it', async ({
  home,
  model,
  launch,
}) => {
  aged(
    home,
    model,
    { ancient: 200 },
    'skills:\n  write_approval: true\ntalaria:\n  curator:\n    enabled: true\n',
  )
  const { page, open, button } = await launch()
  await open('Skills')
  await button('Curator').click()
  await button('Run now…').click()
  await button('Run').click()
  await expect(page.getByRole('dialog')).toContainText('Waiting for approval')
  await button('Review').click()
  await expect(page.getByRole('heading', { name: 'Approvals', level: 1 })).toBeVisible()
  await expect(page.getByRole('main')).toContainText('Archive skill ancient')
  expect(home.list('skills/ops')).toEqual(['ancient', 'mine'])

  home.write({ 'skills/.usage.json': '{"ancient":' })
  await open('Skills')
  await expect(page.getByRole('main')).toContainText('.usage.json is damaged')
  await expect(button('Run now…')).toBeHidden()
})
