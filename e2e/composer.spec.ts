import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectDir, skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { chatOf, drivenReply, heldReply, seriousInChat } from './support/chat.ts'
import { dunst, takeNotifications } from './support/desktop.ts'

const ICON = join(projectDir, 'resources', 'icon.png')
const lastSent = (model) => JSON.stringify(model.requests.at(-1).body.messages.at(-1))

async function drop(page, files) {
  const input = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data })
}

test('files come by drop, paste and button, and outlive a restart with the draft and the queue', async ({
  home,
  model,
  launch,
}) => {
  home.write({
    'config.yaml': model.config,
    'in/orders.csv': Buffer.from('\uFEFFcity\r\n서울\r\n', 'utf16le'),
    'in/notes.txt': '\uFEFFSome notes',
    'in/app.bin': Buffer.from([1, 0, 0, 0, 255]),
    'in/huge.log': Buffer.alloc(20_000_001, 'a'),
  })
  const first = await launch()
  const chips = ({ page }) => page.locator('.composer-box').getByRole('listitem')
  const address = first.page.url()
  await first.open('Memory')
  await drop(first.page, [home.path('in/notes.txt')])
  await first.open('Chat')
  expect(first.page.url()).toBe(address)

  model.reply(heldReply('At work'))
  await chatOf(first.page).enter('Begin')
  await expect(first.page.getByText('At work')).toBeVisible()
  await chatOf(first.page).enter('Was queued')
  await drop(
    first.page,
    ['in/orders.csv', 'in/app.bin', 'in/huge.log', 'in'].map((name) => home.path(name)),
  )
  await expect(first.page.getByRole('alert')).toContainText(
    /app\.bin is not text.*huge\.log is over the limit of 20 MB.*in could not be read/,
  )
  await chatOf(first.page).box.evaluate(
    (box, bytes) => {
      const clipboardData = new DataTransfer()
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png'))
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    },
    [...readFileSync(ICON)],
  )
  await expect(chips(first)).toHaveText(['orders.csv', 'image.png'])
  const [chooser] = await Promise.all([
    first.page.waitForEvent('filechooser'),
    first.button('Attach files').click(),
  ])
  await chooser.setFiles(home.path('in/notes.txt'))
  await chatOf(first.page).box.fill('Was typed')
  await expect(chips(first)).toHaveCount(3)
  expect(await seriousInChat(first.page)).toEqual([])
  await first.app.close()

  const second = await launch()
  const { box, conversation } = chatOf(second.page)
  await second.button('Begin').click()
  await expect(box).toHaveValue('Was queued\n\nWas typed')
  await second.button('Remove notes.txt').click()
  await second.say('')
  await expect(conversation.getByRole('list', { name: 'Attachments' }).getByRole('listitem')).toHaveText([
    'orders.csv',
    'image.png',
  ])
  await expect(chips(second)).toHaveCount(0)
  await second.button('orders.csv').click()
  await expect(second.page.getByRole('dialog')).toContainText('서울')
  const [{ id }] = (await home.cli(['session', 'list', '--json'])).json()
  const read = await second.page.evaluate(
    (sessionId) => window.talaria.call('session.read', { profile: 'default', sessionId }),
    id,
  )
  expect(read.value.messages.findLast(({ role }) => role === 'user').attachments).toEqual([
    { kind: 'text', name: 'orders.csv', text: 'city\n서울\n' },
    { kind: 'image', name: 'image.png', mediaType: 'image/png', data: readFileSync(ICON, 'base64') },
  ])
})

test('commands, skills, composition and the queue', async ({ home, model, launch }) => {
  home.write({
    'config.yaml': model.config,
    'skills/tidy-up/SKILL.md': skillText('tidy-up', 'Sort the imports.'),
  })
  const { page, say, button } = await launch()
  const { box, conversation, enter } = chatOf(page)
  const output = page.getByRole('region', { name: 'Command output' })
  const queued = page.getByRole('region', { name: 'Queued' })

  await test.step('Enter ends a composition without sending', async () => {
    const input = await page.context().newCDPSession(page)
    await box.focus()
    await input.send('Input.imeSetComposition', { text: '한', selectionStart: 1, selectionEnd: 1 })
    await input.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    })
    await input.send('Input.insertText', { text: '한글' })
    await expect(box).toHaveValue('한글')
    await box.press('Enter')
    await expect(conversation.getByText('OK', { exact: true })).toBeVisible()
    await expect(conversation.locator('.said')).toHaveText(['한글'])
  })

  await test.step('commands', async () => {
    await say('/help')
    await expect(output).toContainText('/compress')
    await box.fill('/')
    await expect(page.getByRole('list', { name: 'Commands' })).toContainText('/tidy-up')
    expect(await seriousInChat(page)).toEqual([])
    await box.fill('/ti')
    await box.press('Tab')
    await expect(box).toHaveValue('/tidy-up ')
    await say('/tidy-up now')
    await expect.poll(() => lastSent(model)).toContain('Sort the imports.')

    await say('/model scripted-large')
    await expect(button('Model: scripted-large')).toBeVisible()
    await expect(output).toContainText('cache is per model')
    model.reply({ text: 'Second try' })
    await say('/retry')
    await expect(conversation.locator('.markdown')).toHaveText(['OK', 'Second try'])
    expect(model.requests.at(-1).body.model).toBe('scripted-large')
    expect(lastSent(model)).toContain('Sort the imports.')
    await enter('/new idea')
    await expect(page.getByRole('alert')).toContainText('Use: /new')
    await expect(box).toHaveValue('/new idea')
  })

  await test.step('a queued message is kept when its turn is stopped or fails', async () => {
    const failing = heldReply('Will be cut off')
    model.reply(heldReply('Will be stopped'), { ...failing, cutOff: true })
    await enter('Go')
    await expect(conversation.getByText('Will be stopped')).toBeVisible()
    await enter('Next')
    await button('Stop').click()
    await expect(box).toHaveValue('Next')
    await box.press('Enter')
    await expect(conversation.getByText('Will be cut off')).toBeVisible()
    await enter('After that')
    await expect(queued).toContainText('After that')
    failing.end()
    await expect(box).toHaveValue('After that')
    await expect(queued).toHaveCount(0)
  })

  await test.step('it can be edited, and is sent from a session that is not on show', async () => {
    const reply = heldReply('Will end well')
    model.reply(reply)
    await box.press('Enter')
    await expect(conversation.getByText('Will end well')).toBeVisible()
    await enter('Wrong')
    await queued.getByRole('button', { name: 'Edit' }).click()
    await expect(box).toHaveValue('Wrong')
    await enter('Right')
    await enter('/new')
    await expect(button('Model: scripted')).toBeVisible()
    reply.end()
    await expect.poll(() => lastSent(model)).toBe('{"role":"user","content":"Right"}')
  })
})

test('sessions of two profiles stream at once, and a hidden window tells which has ended', async ({
  home,
  model,
  launch,
}) => {
  home.write({ 'config.yaml': model.config, 'profiles/work/config.yaml': model.config })
  const { app, page, button, switchTo } = await launch()
  const { conversation, enter } = chatOf(page)
  const shown = conversation.locator('.markdown')
  const replies = { Alpha: drivenReply(), Beta: drivenReply(), Gamma: drivenReply() }
  async function start(name) {
    model.reply(replies[name])
    await enter(name)
    await replies[name].write(`${name}:`)
    await expect(shown).toHaveText(`${name}:`)
  }
  await start('Alpha')
  await button('New chat').click()
  await start('Beta')
  await switchTo('work')
  await start('Gamma')
  for (const round of [1, 2, 3])
    for (const [name, reply] of Object.entries(replies)) await reply.write(` ${name[0]}${round}`)
  await expect(shown).toHaveText('Gamma: G1 G2 G3')
  await switchTo('default')
  await expect(shown).toHaveText('Beta: B1 B2 B3')
  await page
    .getByRole('button', { name: /^Alpha/ })
    .first()
    .click()
  await expect(shown).toHaveText('Alpha: A1 A2 A3')

  await takeNotifications()
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
  replies.Beta.end()
  await expect.poll(() => dunst('count', 'displayed')).toBe('1')
  expect(await takeNotifications()).toEqual([
    { title: 'The agent has answered in profile default', body: 'Beta: B1 B2 B3' },
  ])
  replies.Gamma.end()
  await expect.poll(() => dunst('count', 'displayed')).toBe('1')
  await dunst('action', '0')
  await expect(button('Profile: work')).toBeVisible()
  await expect(shown).toHaveText('Gamma: G1 G2 G3')
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible())).toBe(true)
  await takeNotifications()
})
