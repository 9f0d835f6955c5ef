import { jobsFile, storedJob, storedJobs } from '#testing/schedules.ts'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'
import { heldReply } from './support/chat.ts'
import { takeNotifications } from './support/desktop.ts'

test(
  'a schedule is made, run, stopped, edited and removed',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    home.write({
      'config.yaml': `${model.config}timezone: Asia/Seoul\n`,
      'skills/notes/SKILL.md': skillText('notes'),
    })
    const { page, open, button } = await launch()
    await open('Schedules')
    await expect(page.getByText('Nothing is scheduled')).toBeVisible()
    expect(home.has('cron')).toBe(false)

    await button('New schedule').click()
    await page.getByLabel('Prompt').fill('Sum up the news.')
    await page.getByLabel('Name').fill('Digest')
    await page.getByLabel('Repeats').selectOption('Cron expression')
    const preview = page.getByRole('status', { name: 'Next runs, in Asia/Seoul' })
    await page.getByLabel('Minute, hour').fill('0 9 30 2 *')
    await expect(preview).toContainText('a day that never comes')
    await page.getByLabel('Minute, hour').fill('30 8 * * 1')
    await expect(preview.locator('time')).toHaveText(Array(3).fill(/^Mon, .*8:30\sAM$/))
    await button('Skills: Only the pinned ones').click()
    await page.getByRole('option', { name: 'notes' }).click()
    await button('Done').click()
    await button('Model: The profile’s model').click()
    await page.getByRole('option', { name: 'scripted-large' }).click()
    expect(await seriousFindings(page)).toEqual([])
    await page.getByLabel('Name').press('Control+Enter')
    await expect(page.getByRole('listitem').filter({ hasText: 'Digest' })).toContainText(
      /only on Monday.*Next in/,
    )

    const results = page.getByRole('region', { name: 'Results' })
    model.reply(heldReply('Half'), { text: 'All **quiet**.' })
    await button('Run now').click()
    await expect.poll(() => model.requests.length).toBe(1)
    await button('Stop').click()
    await expect(results).toContainText('The run was stopped.')
    await button('Run now').click()
    await expect(results.locator('strong')).toHaveText('quiet')
    expect(model.requests[1].body.model).toBe('scripted-large')
    expect(model.requests[1].system).toContain('Steps of notes.')
    expect(await seriousFindings(page)).toEqual([])
    await button('Open the session').click()
    await expect(page.getByRole('region', { name: 'Conversation' })).toContainText('Sum up the news.')

    await open('Schedules')
    await button('Time zone: Asia/Seoul').click()
    await page.getByRole('combobox').selectOption('Europe/Paris')
    await button('Save').click()
    await expect(button('Time zone: Europe/Paris')).toBeVisible()
    await button('Pause').click()
    await button('Edit').click()
    await expect(page.getByLabel('Repeats')).toHaveValue('weekly')
    await button('Every…').click()
    await page.getByLabel('Every', { exact: true }).fill('2')
    await button('Save').click()
    await expect
      .poll(() => storedJobs(home))
      .toMatchObject([{ state: 'paused', schedule: { minutes: 120 }, skills: ['notes'] }])
    await button('Resume').click()
    await expect(page.getByText('Next in 2 hours')).toBeVisible()
    await button('Remove').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
    await expect(page.getByText('Nothing is scheduled')).toBeVisible()
  },
)

test('nothing fires until the scheduler is on, and a failure notifies', async ({ home, model, launch }) => {
  const left = storedJob('b', { name: 'To Telegram', deliver: 'telegram' })
  home.write({
    'config.yaml': model.config,
    ...jobsFile(storedJob('a', { name: 'Backup check' }), left),
    'cron/output/b/2026-01-01_09-00-00.md':
      '# Cron Job: To Telegram\n\n## Prompt\n\nDo b.\n\n## Response\n\nFrom Hermes.\n',
  })
  const { page, open, button } = await launch()
  await open('Schedules')
  await page.getByRole('button', { name: /^Backup check.*Due since/ }).press('ArrowDown')
  await expect(page.getByText('It sends its result to telegram')).toBeVisible()
  await expect(page.getByText('From Hermes.')).toBeVisible()
  await expect(button('Run now')).toBeDisabled()
  expect(model.requests).toEqual([])

  await takeNotifications()
  model.reply({ status: 400, text: 'No such model' })
  await page.getByRole('switch', { name: 'Run schedules while Talaria is open' }).click()
  await expect
    .poll(takeNotifications)
    .toMatchObject([
      { title: 'The schedule “Backup check” failed', body: expect.stringContaining('No such model') },
    ])
  await expect(page.getByRole('button', { name: /^Backup check.*Failed/ })).toBeVisible()
  expect(storedJobs(home)[1]).toEqual(left)
  expect(await seriousFindings(page)).toEqual([])

  home.write({ 'cron/jobs.json': '{"jobs": [' })
  await expect(page.getByText('is not valid JSON').first()).toBeVisible()
  await expect(button('New schedule')).toBeDisabled()
})

test(
  'a job goes on when its profile is to be renamed or deleted',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    const files = { 'config.yaml': model.config, ...jobsFile(storedJob('a', { name: 'Digest' })) }
    for (const [name, text] of Object.entries(files)) home.write({ [`profiles/work/${name}`]: text })
    home.write({ active_profile: 'work' })
    const { page, open, button } = await launch()
    const reply = heldReply('All quiet')
    model.reply(reply)
    await open('Schedules')
    await button('Run now').click()
    await expect.poll(() => model.requests.length).toBe(1)

    const codeOf = (name, input) =>
      page.evaluate(
        async ([call, more]) => (await window.talaria.call(call, { profile: 'work', ...more })).problem?.code,
        [name, input],
      )
    expect(await codeOf('profile.rename', { name: 'not valid!' })).toBe('profileName')
    expect(await codeOf('profile.rename', { name: 'job' })).toBe('profileHasJob')
    expect(await codeOf('profile.delete', {})).toBe('profileHasJob')
    reply.end()
    await expect(page.getByRole('region', { name: 'Results' })).toContainText('All quiet')
    await expect(page.getByText('The run was stopped.')).toHaveCount(0)
  },
)
