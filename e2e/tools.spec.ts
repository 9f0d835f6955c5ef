import { xlsxOf } from '#testing/documents.ts'
import { referenceServer, serversConfig } from '#testing/mcp.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'
import { seriousInChat } from './support/chat.ts'

const call = (name, input = {}) => ({ name, input })
const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })
async function say(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text)
  await page.keyboard.press('Enter')
}

test('the reference MCP servers work from the window, and a write into memory meets the gate', async ({
  home,
  model,
  launch,
}) => {
  const hermes =
    '_config_version: 33\nbrowser: {headed: true}\nagent: {max_turns: 150}\nmemory: {write_approval: true}\n'
  home.write({
    'config.yaml':
      model.config + hermes + serversConfig({ disk: referenceServer('filesystem', home.path('.')) }),
    'memories/MEMORY.md': 'Uses pnpm',
  })
  const { page } = await launch()
  const consent = page.getByRole('region', { name: 'Start this MCP server?' })
  await expect(consent).toContainText('server-filesystem')
  await button(consent, 'Allow and start').click()
  await button(page, 'See what carries over').click()
  await expect(page.getByRole('listitem').filter({ hasText: 'browser' })).toContainText(
    'Not supported: headed',
  )

  await button(page, 'Tools').click()
  await button(page, 'Add a server').click()
  await page
    .getByLabel('Command, address or JSON')
    .fill(JSON.stringify({ mcpServers: { all: referenceServer('everything') } }))
  await button(page, 'Add and try').click()
  for (const name of ['disk', 'all'])
    await expect(page.getByRole('listitem', { name })).toContainText(
      /\d+ tools · about [\d,]+ tokens in each request/,
      { timeout: 30_000 },
    )
  expect(await seriousFindings(page)).toEqual([])

  await button(page, /New chat/)
    .first()
    .click()
  const write = call('mcp__disk__write_file', {
    path: home.path('memories/MEMORY.md'),
    content: 'Uses pnpm\n§\nUses bun',
  })
  model.reply({ calls: [call('mcp__all__get_tiny_image'), write] }, { text: 'Both are done.' })
  await say(page, 'Use them')
  const question = page.getByRole('region', { name: 'Permission request' })
  await expect(question).toContainText('disk: write_file', { timeout: 30_000 })
  await button(question, /Always allow this tool/).click()
  await expect(page.getByRole('list', { name: 'Receipts' })).toContainText(
    'Written after reading all (MCP), disk (MCP)',
  )
  expect(home.read('memories/MEMORY.md')).toBe('Uses pnpm')
  await page.getByText('Called all: get tiny image').click()
  await expect(page.locator('img.tool-image')).toHaveJSProperty('naturalWidth', 20)
  await button(page, 'Approve').click()
  await expect.poll(() => home.read('memories/MEMORY.md')).toContain('Uses bun')
})

test('a working turn: a plan, a question, live output, steering, a process, Continue, and one Revert', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': `${model.config}approvals: {mode: off}\nagent: {max_turns: 5}\n`,
    'workspace/prices.txt': 'tea 3\n\n\nmilk 1\n',
  })
  const { page } = await launch()
  const todos = [
    { id: '1', content: 'Raise the price', status: 'in_progress' },
    { id: '2', content: 'Serve the shop', status: 'pending' },
  ]
  model.reply(
    {
      calls: [
        call('todo', { todos }),
        call('clarify', { question: 'By how much?', choices: ['One euro', 'Two euros'] }),
      ],
    },
    {
      calls: [
        call('terminal', {
          command: 'echo building; until [ -e ../go ]; do sleep 0.1; done; sed -i s/3/5/ prices.txt',
        }),
      ],
    },
    { calls: [call('terminal', { command: 'echo listening; sleep 600', background: true })] },
    { calls: [call('delegate_task', { goal: 'Write the notes' })] },
    { calls: [call('write_file', { path: 'NOTES.md', content: 'Tea costs 5.\n' })] },
    { text: 'The notes are written.' },
    { text: 'The price is raised; the check is left.' },
    { text: 'Checked.' },
  )
  await page.locator('input[type=file]').setInputFiles({
    name: 'costs.xlsx',
    mimeType: 'application/octet-stream',
    buffer: xlsxOf([['Oolong', 4]]),
  })
  await expect(page.getByText('costs.xlsx')).toBeVisible()
  await say(page, 'Raise the price of tea')
  await page.getByText('Plan: 0 of 2 done').click()
  await expect(page.getByRole('complementary').getByRole('list', { name: 'Plan' })).toContainText(
    'Serve the shop',
  )
  expect(model.requests[0].raw).toContain('Oolong')
  expect(await seriousInChat(page)).toEqual([])
  await button(page, 'Two euros').click()

  await expect(page.getByLabel('Output so far')).toHaveText('building')
  await say(page, 'And keep the milk')
  await expect(page.getByRole('region', { name: 'Queued' })).toBeVisible()
  home.write({ go: '' })
  await expect(button(page, 'Continue')).toBeVisible({ timeout: 30_000 })
  expect(model.requests[2].raw).toContain('And keep the milk')
  await expect(page.getByRole('region', { name: 'Queued' })).toHaveCount(0)
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('')
  await page.getByText('Handed to a sub-agent').click()

  home.write({ 'workspace/prices.txt': 'tea 5\n\n\nmilk 2\n' })
  await page.getByText('Changed 2 files').click()
  await expect(page.getByRole('region', { name: 'NOTES.md' })).toBeVisible()
  await button(page, 'Revert all').click()
  await expect(button(page, 'Apply again')).toBeVisible()
  expect([home.read('workspace/prices.txt'), home.has('workspace/NOTES.md')]).toEqual([
    'tea 3\n\n\nmilk 2\n',
    false,
  ])

  const processes = page.getByRole('list', { name: 'Running processes' })
  await button(processes, /^Stop/).click()
  await expect(processes).toHaveCount(0)
  await button(page, 'Continue').click()
  await expect(page.getByText('Checked.')).toBeVisible()
  expect(model.requests.at(-1).raw).toMatch(/The user reverted.*was stopped/)
})
