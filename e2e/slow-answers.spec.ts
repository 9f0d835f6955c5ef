import { expect, test } from './support/app.ts'
import { chatOf, heldReply } from './support/chat.ts'

test('a user who is quicker than the answers loses no key press, and keeps no deleted draft', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config })
  const { page, say, button, delayAnswers } = await launch()
  const { box, conversation, enter } = chatOf(page)
  await say('First')
  await expect(conversation.getByText('OK', { exact: true })).toBeVisible()
  await delayAnswers(700)

  const reply = heldReply('Under way')
  model.reply(reply)
  await enter('Second')
  await box.press('Enter')
  await box.pressSequentially('Third')
  await box.press('Enter')
  await expect(page.getByRole('region', { name: 'Queued' })).toContainText('Third')
  reply.end()
  await expect(conversation.locator('.said')).toHaveText(['First', 'Second', 'Third'])
  await expect(conversation.getByText('OK', { exact: true })).toHaveCount(2)
  await expect(button('Send')).toBeVisible()

  await box.fill('Unsent words')
  await page
    .getByRole('region', { name: 'Sessions' })
    .getByRole('button', { name: 'First', exact: true })
    .press('Delete')
  await button('Delete').click()
  await expect(page.getByText('Session deleted.')).toBeVisible()
  await expect(box).toHaveValue('')
})

test('a chat that is left while it opens is found again, and U takes back the rejection under way', async ({
  home,
  model,
  launch,
}) => {
  home.copyFixture('pending-home')
  home.write({ 'config.yaml': model.config })
  const { page, open, button, delayAnswers } = await launch()
  const { conversation, enter } = chatOf(page)
  await delayAnswers(700)
  await enter('Hello')
  await open('Approvals')

  const rows = page.getByRole('region', { name: 'Waiting', exact: true }).locator('.list-row')
  await expect(rows).toHaveCount(7)
  await button('Reject').click()
  await page.keyboard.press('u')
  await expect(page.getByText('It is waiting again.')).toBeVisible()
  await expect(rows).toHaveCount(7)

  await open('Chat')
  await expect(conversation.locator('.said')).toHaveText('Hello')
})

test('a number that is changed and at once changed back is saved as it stands', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config, '.env': 'API_SERVER_PORT=8700\n' })
  const { page, open, delayAnswers } = await launch()
  await open('Settings', 'API and Telegram')
  const port = page.getByRole('region', { name: 'API', exact: true }).getByLabel('Port')
  await expect(port).toHaveValue('8700')
  await delayAnswers(700)
  for (const number of ['8701', '8700']) {
    await port.fill(number)
    await port.press('Enter')
    await expect.poll(() => home.read('.env')).toContain(`API_SERVER_PORT=${number}`)
  }
  await expect(port).toHaveValue('8700')
})
