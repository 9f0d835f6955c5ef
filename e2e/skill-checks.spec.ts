import {
  BLANK_AS_ZERO,
  EDITS_ORIGINAL,
  installOrders,
  ORDERS,
  proposing,
  RIGHT_RUN,
} from '#testing/orders.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { heldReply, seriousInChat } from './support/chat.ts'

test(
  'checks run from the skill, are kept by model, and are offered again after a switch',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    home.write({ 'config.yaml': model.config, 'skills/plain/SKILL.md': skillText('plain') })
    installOrders(home)
    const { page, open, button } = await launch()
    const results = page.getByRole('list', { name: 'Results by model' }).locator('> li')
    await open('Skills')

    model.reply(heldReply('Thinking'))
    await button('Run checks').click()
    await expect(page.getByText('Check 1 of 1: A blank amount is excluded')).toBeVisible()
    await expect.poll(() => model.requests.length).toBe(1)
    await button('Stop').click()
    await expect(button('Run checks')).toBeVisible()
    await expect(results).toHaveCount(0)

    model.reply(...RIGHT_RUN)
    await button('Run checks').click()
    await expect(results).toHaveText([/^scripted custom1 of 1 passed · 2,040 tokens.*Passed/])

    await open('Chat')
    const offer = page.getByRole('region', { name: 'Checks' })
    const switchTo = (name) => home.cli(['config', 'set', 'model.default', name])
    await switchTo('scripted-large')
    await expect(offer).toContainText(
      `${ORDERS} has been checked before, but has no current result with scripted-large.`,
    )
    model.reply(...BLANK_AS_ZERO)
    await button('Rerun checks').click()
    await expect(offer).toContainText(`Failed with scripted-large: ${ORDERS}.`)
    await button('Show results').click()
    await expect(results).toHaveText([/^scripted-large.*Failed.*does not say "Rows excluded: 1"/, /Passed/])
    expect(await seriousInChat(page)).toEqual([])

    home.write({ [`skills/${ORDERS}/references/notes.md`]: 'More.' })
    await expect(results).toHaveText([/Outdated/, /Outdated/])
    await open('Chat')
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible()
    await expect(page.getByText(/Failed with scripted-large/)).toHaveCount(0)
    await open('Skills')
    model.reply(...RIGHT_RUN)
    await button('Run again with scripted').click()
    await expect(results).toHaveText([/^scripted custom(?!.*Outdated)/, /Outdated/])
    await page.getByRole('button', { name: /^plain/ }).click()
    await expect(page.getByText('No checks yet. Add them to assets/checks.yaml')).toBeVisible()

    await open('Chat')
    await switchTo('third')
    await expect(offer).toContainText('no current result with third')
    await offer.getByRole('button', { name: 'Dismiss' }).click()
    await page.reload()
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible()
    await expect(offer).toHaveCount(0)
    await switchTo('fourth')
    await expect(offer).toContainText('no current result with fourth')
  },
)

test('a check runs on a model of the user’s choice, and the profile keeps its own', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  installOrders(home)
  const { page, open, button } = await launch()
  await open('Skills')
  await page.getByRole('region', { name: 'Checks' }).getByRole('button', { name: 'scripted' }).click()
  await page.getByRole('option', { name: /^scripted-large/ }).click()
  model.reply(...RIGHT_RUN)
  await button('Run checks').click()
  await expect(page.getByRole('list', { name: 'Results by model' })).toHaveText(/^scripted-large.*Passed/)
  expect(new Set(model.requests.map((request) => request.model))).toEqual(new Set(['scripted-large']))
  expect(home.read('config.yaml')).toBe(model.config)
})

test('"Save as skill" queues a draft, and one that failed its check is saved only on purpose', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { page, say, button } = await launch()
  const dialog = page.getByRole('dialog', { name: 'Save as skill' })
  await say('Total the orders.')

  await button('Save as skill').click()
  await expect(dialog).toContainText(/about [\d,]+ tokens/)
  model.reply({ text: '{"refuse": "Nothing was totalled."}' }, heldReply('{'))
  await button('Draft the skill').click()
  await expect(dialog).toContainText('Nothing was totalled.')
  await button('Draft the skill').click()
  await expect(dialog).toContainText('Drafting the skill…')
  await expect.poll(() => model.requests.length).toBe(3)
  await expect(page.getByTitle('Save as skill')).toHaveAttribute('aria-busy', 'true')
  await button('Cancel').click()
  await expect(button('Save as skill')).toHaveAttribute('aria-busy', 'false')

  model.reply(proposing(), ...EDITS_ORIGINAL)
  await button('Save as skill').click()
  await button('Draft the skill').click()
  const pane = page.getByRole('region', { name: 'The waiting write' })
  await expect(pane).toContainText('orders-test.csv was changed.')
  await expect(pane).toContainText('## Pass criterion')
  await expect(page.getByRole('region', { name: 'Waiting', exact: true })).toContainText('Check failed')
  await expect(page.getByText('Drafted total-orders: 3,060 tokens')).toBeVisible()
  expect(await seriousInChat(page)).toEqual([])
  await page.keyboard.press('a')

  home.write(
    pendingRecord('0a0a0a0a', 'skills', { action: 'create', name: 'other', content: skillText('other') }),
  )
  await expect(page.getByRole('heading', { name: 'other', exact: true })).toBeVisible()
  await page.keyboard.press('Control+a')
  await expect(page.getByText('1 draft failed its check and will be skipped.')).toBeVisible()
  await page.keyboard.press('a')
  await expect(page.getByRole('heading', { name: 'other', exact: true })).toHaveCount(0)
  await expect(page.getByRole('button', { name: /^Approve/ })).toBeDisabled()
  expect([home.has('skills/other'), home.has('skills/total-orders')]).toEqual([true, false])

  await page.keyboard.press('Escape')
  await button('Save anyway').click()
  await expect.poll(() => home.has('skills/total-orders/SKILL.md')).toBe(true)
})
