import { readFileSync } from 'node:fs'
import { remember } from '#testing/model-server.ts'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'

const ORDERS = 'id,amount\r\n1,1000\r\n2,2000\r\n3,\r\n'
const SUM = String.raw`awk -F, 'NR > 1 { if ($2 ~ /[0-9]/) total += $2; else blank++ } END { s = total ""; while (s ~ /^[0-9][0-9][0-9][0-9]/) { match(s, /^[0-9]+/); s = substr(s, 1, RLENGTH - 3) "," substr(s, RLENGTH - 2) } print "Total " s "; rows excluded: " blank + 0 }'`
const FACT = 'Orders files are CSV with an amount column; a row with a blank amount is excluded.'

// The model knows no number: it can only pass on what a tool last returned.
const lastReply = ({ body }) => JSON.parse(body.messages.findLast(({ role }) => role === 'tool').content)
const repeat = (field) => (request) => ({ text: lastReply(request)[field] })
const calling = (name, input) => ({ calls: [{ name, input }] })

test('the agent totals a CSV, keeps what it learned, and a new session does it again from the skill', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': model.config,
    'workspace/orders-test.csv': ORDERS,
    'workspace/orders-june.csv': 'id,amount\n1,1200\n2,\n3,3350\n4,\n',
  })
  const { page, say, button } = await launch()
  const question = page.getByRole('region', { name: 'Permission request' })
  async function sayAndAllow(text, file, answer) {
    const box = page.getByRole('textbox', { name: 'Message' })
    await box.fill(text)
    await box.press('Enter')
    await expect(question.locator('pre')).toHaveText(`${SUM} ${file}`)
    await question.getByRole('button', { name: 'Allow once' }).click()
    await expect(page.getByText(answer, { exact: true }).last()).toBeVisible()
    await expect(button('Send')).toBeVisible()
  }

  model.reply(
    calling('read_file', { path: 'orders-test.csv' }),
    calling('terminal', { command: `${SUM} orders-test.csv` }),
    repeat('output'),
  )
  await sayAndAllow('Total orders-test.csv', 'orders-test.csv', 'Total 3,000; rows excluded: 1')
  expect(lastReply(model.requests[1]).content).toBe('1|id,amount\n2|1,1000\n3|2,2000\n4|3,')

  const content = skillText('orders-csv-check', `Run this, and report both numbers:\n\n    ${SUM} FILE`)
  model.reply(
    { calls: [remember(FACT)] },
    calling('skill_manage', { operations: [{ action: 'create', name: 'orders-csv-check', content }] }),
    repeat('message'),
  )
  await say('Remember the facts, and save the procedure as orders-csv-check')
  await expect(page.getByRole('list', { name: 'Receipts' }).getByRole('listitem')).toHaveText([
    /^Saved/,
    /^Saved/,
  ])
  expect(home.read('memories/MEMORY.md')).toBe(FACT)
  expect(home.read('skills/orders-csv-check/SKILL.md')).toBe(content)

  await page.getByRole('button', { name: 'New chat' }).first().click()
  const firstOfSession = model.requests.length
  for (const [file, answer] of [
    ['orders-test.csv', 'Total 3,000; rows excluded: 1'],
    ['orders-june.csv', 'Total 4,550; rows excluded: 2'],
  ]) {
    model.reply(
      ({ system }) => calling('skill_view', { name: /- (orders[\w-]+):/.exec(system)?.[1] }),
      (request) =>
        calling('terminal', {
          command: `${/^ {4}(.*) FILE$/m.exec(lastReply(request).content)?.[1]} ${file}`,
        }),
      repeat('output'),
    )
    await sayAndAllow(`Check ${file}`, file, answer)
  }
  expect(model.requests[firstOfSession].body.messages).toHaveLength(2)
  expect(model.requests[firstOfSession].system).toContain(FACT)
  await expect(page.getByText('Read skill orders-csv-check').last()).toBeVisible()
  expect(readFileSync(home.path('workspace/orders-test.csv'), 'utf8')).toBe(ORDERS)
})
