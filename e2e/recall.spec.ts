import { startMem0 } from '#testing/recall-servers.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'
import { chatOf } from './support/chat.ts'

let mem0: Awaited<ReturnType<typeof startMem0>>
test.beforeEach(async () => void (mem0 = await startMem0({ key: 'm0-test-key' })))
test.afterEach(() => mem0.close())

test(
  'external memory asks first, shows what it recalls, retries, and says what stays when it is off',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    mem0.remember('Drinks <b>oolong</b> in the morning')
    home.write({
      'config.yaml': `${model.config}memory:\n  provider: mem0\n`,
      'mem0.json': mem0.files['mem0.json'],
      'memories/MEMORY.md': 'The door code is 4711',
    })
    const { page, open, button, say } = await launch()
    const dialog = page.getByRole('dialog')
    const unsent = page.locator('dt:text-is("Unsent") + dd')
    async function openSettings() {
      await open('Settings', 'External memory')
    }

    await test.step('a provider that Hermes had gets nothing before consent', async () => {
      await say('Before')
      await openSettings()
      await expect(page.getByText('Mem0 waits for your consent')).toBeVisible()
      await expect(button('Test connection')).toHaveCount(0)
      await page.getByRole('textbox', { name: 'API key' }).fill('m0-test-key')
      await page.keyboard.press('Enter')
      await expect(dialog).toContainText(mem0.url)
      expect(await seriousFindings(page)).toEqual([])
      await page.keyboard.press('Escape')
      expect([mem0.requests, home.has('.env')]).toEqual([[], false])

      await button('Review what is sent…').click()
      await button('Agree and turn on').click()
      await button('Test connection').click()
      await expect(page.getByText('The connection works.')).toBeVisible()
      await expect(page.getByRole('textbox', { name: 'API key' })).toHaveValue('')
      await page.getByLabel('Longest wait for recall').fill('20000')
      await page.keyboard.press('Enter')
      await expect.poll(() => home.read('config.yaml')).toContain('wait_ms: 20000')
    })

    await test.step('the message shows during the wait, and the notes under it afterwards', async () => {
      const { promise: hold, resolve } = Promise.withResolvers<void>()
      mem0.fail(() => ({ hold }))
      model.reply({ text: 'Oolong.' })
      await open('Chat')
      const { enter, conversation } = chatOf(page)
      await enter('What do I drink?')
      await expect(conversation.getByText('What do I drink?')).toBeVisible()
      expect(model.requests).toHaveLength(1)
      resolve()
      await page.getByText('Recalled one note from Mem0').click()
      await expect(page.getByText('Drinks <b>oolong</b> in the morning')).toBeVisible()
      await expect.poll(mem0.turns).toEqual([['What do I drink?', 'Oolong.']])
      expect(await seriousFindings(page)).toEqual([])
    })

    await test.step('a failing provider costs a warning, and the turn is sent later', async () => {
      mem0.fail(() => ({ status: 429, headers: { 'retry-after': '600' } }))
      await say('While it is down')
      await expect(page.getByRole('main').getByText('Nothing was recalled for this message.')).toBeVisible()
      await openSettings()
      await expect(unsent).toHaveText('1')
      await expect(page.getByText('HTTP 429')).toBeVisible()
      expect(await seriousFindings(page)).toEqual([])
      mem0.fail()
      await button('Retry now').click()
      await expect(unsent).toHaveText('0')
      expect(mem0.turns()).toHaveLength(2)
    })

    await test.step('turning off and erasing say what the provider keeps', async () => {
      await button('Turn off…').click()
      await expect(dialog).toContainText(`DELETE ${mem0.url}/memories?user_id=hermes-user`)
      await button('Turn off').click()
      await expect(page.getByText('Off. Nothing is sent.')).toBeVisible()
      await open('Memory')
      await page.getByRole('listitem').filter({ hasText: 'door code' }).hover()
      await page
        .getByRole('listitem')
        .filter({ hasText: 'door code' })
        .getByRole('button', { name: /More/ })
        .click()
      await page.getByRole('menuitem', { name: 'Erase for good' }).click()
      await expect(dialog).toContainText('keeps its copy')
    })
  },
)
