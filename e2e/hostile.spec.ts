import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  ACTIVE,
  DEEPLY_NESTED,
  HOSTILE,
  HOSTILE_TURN,
  hostileFiles,
  MARKUP,
} from '#testing/faults/hostile.ts'
import { expect, test } from './support/app.ts'
import { dunst, takeNotifications } from './support/desktop.ts'

test(
  'hostile text stays text in every view, in notifications and in exports',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    test.slow()
    home.write(hostileFiles(model))
    model.reply({ text: HOSTILE }, ...HOSTILE_TURN)
    await home.cli(['cron', 'run', 'job'])
    await takeNotifications()
    const { app, page, open, say, button } = await launch()
    const requested: string[] = []
    page.on('request', (request) => /\/x(\.png)?$/.test(request.url()) && requested.push(request.url()))

    /** The text must have arrived, or the rest would prove nothing. */
    async function expectText(place = page.getByRole('main'), words = MARKUP) {
      await expect(place).toContainText(words)
      await expect(page.locator('.hostile, img[src^="x"], [href^="javascript"]')).toHaveCount(0)
    }

    await test.step('a notification', async () => {
      await expect.poll(() => dunst('count', 'displayed')).toBe('1')
      const [{ body }] = await takeNotifications()
      expect(body).toContain('&lt;img src=x')
      expect(body).not.toMatch(/[<>\p{Cc}]/u)
    })

    await test.step('the chat, with each tool row open', async () => {
      await say(`${MARKUP} asks`)
      const conversation = page.getByRole('region', { name: 'Conversation' })
      await expect.poll(() => model.requests.length).toBe(3)
      await expect(button('Send')).toBeVisible()
      const closed = conversation.locator(
        'button[aria-expanded="false"]:not([aria-haspopup]), details:not([open]) > summary',
      )
      await expect(closed).not.toHaveCount(0)
      while ((await closed.count()) > 0) await closed.first().click()
      await expectText(conversation, '{{name}} $t(shell.quit)')
      await expectText(page.getByRole('region', { name: 'Sessions' }), '<img src=x')
      await page.getByRole('textbox', { name: 'Message' }).fill('/')
      await expectText(page.getByRole('list', { name: 'Commands' }))
      await page.getByRole('textbox', { name: 'Message' }).fill('')
      // The session's own writes are no news to it.
      home.write({ 'memories/MEMORY.md': `${home.read('memories/MEMORY.md')}\n§\nFrom elsewhere` })
      for (const part of ['Show the changes', 'Inspect the prefix']) {
        await button(part).click()
        await expectText(page.getByRole('dialog'))
        await page.keyboard.press('Escape')
      }
    })

    await test.step('every view', async () => {
      for (const view of await page.getByRole('navigation').locator('button > .clip').allTextContents()) {
        await open(view)
        const holdsText = ['Chat', 'Memory', 'Skills', 'Approvals', 'Schedules', 'Search'].includes(view)
        await expectText(page.getByRole('main'), holdsText ? '<img src=x' : '')
      }
      await open('Memory')
      await button('History').click()
      await expectText()
      await open('Skills')
      for (const name of await page.getByRole('region', { name: 'Skill list' }).locator('strong').all()) {
        await name.click()
        await expectText()
      }
      await open('Schedules')
      await expectText(page.getByRole('region', { name: 'Results' }))
      await open('Search')
      await page.getByRole('searchbox', { name: 'Search conversations' }).fill('asks')
      await page.getByRole('region', { name: 'Results' }).locator('mark').first().click()
      await expectText(page.getByRole('region', { name: 'Preview' }))
    })

    await test.step('an export', async () => {
      // The system's dialog cannot be driven.
      const filePath = join(home.userHome, 'export.md')
      await app.evaluate(({ dialog }, path) => {
        dialog.showSaveDialog = async (_, { defaultPath }) => {
          globalThis.offered = defaultPath
          return { canceled: false, filePath: path }
        }
      }, filePath)
      const sessions = page.getByRole('region', { name: 'Sessions' })
      await sessions.getByRole('button', { name: /^<img.*asks/ }).click({ button: 'right' })
      await page.getByRole('menuitem', { name: 'Export as Markdown' }).click()
      await expect(page.getByText(/^Exported to/)).toBeVisible()
      expect(await app.evaluate(() => globalThis.offered)).toMatch(/(^|\/)img src x [\w ]+\.md$/)
      const text = readFileSync(filePath, 'utf8')
      expect(text).toContain(`\`\`\`\`\`markdown\n${MARKUP}`)
      expect(text).not.toMatch(ACTIVE)
    })

    await test.step('a reply that is nested too deeply', async () => {
      await open('Chat')
      model.reply({ text: DEEPLY_NESTED.quotations })
      await say('Go deeper')
      await expectText(page.getByRole('region', { name: 'Conversation' }), DEEPLY_NESTED.quotations)
    })
    expect([await page.title(), requested]).toEqual([expect.not.stringMatching(/^1$/), []])
  },
)
