import { remember } from '#testing/model-server.ts'
import { expect, test } from './support/app.ts'

test('receipts tell what became of each write, whatever the model says', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { page, say } = await launch()
  const receipts = page.getByRole('list', { name: 'Receipts' })
  const last = receipts.last().getByRole('listitem')
  async function turn(...calls) {
    const text = `I saved it, ${model.requests.length}.`
    model.reply(...calls.map((call) => ({ calls: [call] })), { text })
    await say('Remember this')
    await expect(page.getByText(text).last()).toBeVisible()
  }

  await turn()
  await expect(receipts).toHaveCount(0)
  await turn(remember('Likes tea'), remember('Long '.repeat(500)))
  await expect(last).toHaveText([/^Saved · MEMORY.md · profile default/, /^Not saved · MEMORY.md.*2,200/s])
  await last.getByRole('button', { name: 'Undo' }).click()
  await expect(last.first()).toContainText('Saved, then undone')
  expect(home.snapshot()['memories/MEMORY.md'] ?? '').toBe('')

  await turn({ name: 'memory', input: '{"action": ' }, { name: 'skill_manage', input: { operations: 3 } })
  await expect(last).toHaveText([
    /^Not saved · Memory · profile default./,
    /^Not saved · Skills · profile default./,
  ])

  await say('/memory approval on')
  await turn(remember('Likes coffee'), remember('Likes milk', 'user'))
  await expect(last).toHaveText([/^Waiting for your approval/, /^Waiting for your approval · USER.md/])
  await expect(last.locator('ins')).toHaveText(['Likes coffee', 'Likes milk'])
  await last.first().getByRole('button', { name: 'Approve' }).click()
  await last.last().getByRole('button', { name: 'Reject' }).click()
  await expect(last).toHaveText([/^Saved ·/, /^Rejected ·/])
  expect(home.read('memories/MEMORY.md')).toBe('Likes coffee')
  expect(home.has('memories/USER.md')).toBe(false)
})

test('slash commands complete and run in the composer, and never reach the model', async ({
  home,
  model,
  launch,
}) => {
  home.copyFixture('pending-home')
  home.write({ 'config.yaml': model.config })
  const { page, say } = await launch()
  const box = page.getByRole('textbox', { name: 'Message' })
  const output = page.getByRole('region', { name: 'Command output' })
  const completions = page.locator('.completions li')

  await box.fill('/')
  await expect(completions.last()).toContainText('/release-notes')
  await expect(completions).toHaveCount(20)
  await box.press('Escape')
  await expect(completions).toHaveCount(0)
  await box.fill('/sk')
  await box.press('ArrowDown')
  await box.press('Tab')
  await expect(box).toHaveValue('/skills diff ')

  for (const [name, count, approved, rejected, added] of [
    ['skills', 4, '91582ae2', '0bb491c9', 'then check links'],
    ['memory', 3, '27559ee3', 'c84bce96', 'Uses pnpm'],
  ] as const) {
    await say(`/${name} approval on`)
    await expect(output).toContainText(`Approval for ${name} is on.`)
    await say(`/${name} pending`)
    await expect(output.getByText('Ready')).toHaveCount(count)
    await say(`/${name} diff ${approved}`)
    await expect(output.locator('ins')).toContainText(added)
    await say(`/${name} approve ${approved}`)
    await expect(output).toContainText(`Approved ${approved}.`)
    await say(`/${name} reject ${rejected}`)
    await expect(output).toContainText(`Rejected ${rejected}.`)
    expect(home.list(`pending/${name}`)).toHaveLength(count - 2)
  }
  await say('/memory pending')
  home.write({ 'memories/MEMORY.md': 'Other' })
  await expect(output).toContainText('Stale')
  await box.fill('/memory diff nope')
  await box.press('Enter')
  await expect(page.getByRole('alert')).toContainText('nope')
  await expect(output).toHaveCount(0)
  expect(model.requests).toEqual([])
})
