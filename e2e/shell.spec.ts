import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, test } from './support/app.ts'

const frameOf = (app) =>
  app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    return { ...window.getBounds(), zoom: Math.round(window.webContents.getZoomFactor() * 100) }
  })

test(
  'the palette, menu and keys run actions, and the window comes back as it was',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    home.write({ 'config.yaml': model.config, 'SOUL.md': 'Be kind.\r\n', 'profiles/work/.env': '' })
    const { app, page, say, button } = await launch()
    const pick = async (words) => {
      await page.keyboard.press('ControlOrMeta+k')
      await expect(page.getByRole('combobox', { name: 'Command palette' })).toBeFocused()
      await page.keyboard.type(words)
      await page.keyboard.press('Enter')
      await expect(page.getByRole('combobox', { name: 'Command palette' })).toBeHidden()
    }

    await test.step('the palette', async () => {
      await say('Plan the café opening')
      const [{ id, title }] = (await home.cli(['session', 'list', '--json'])).json()
      await page.evaluate(
        (sessionId) =>
          Reflect.get(globalThis, 'talaria').call('session.setModel', {
            profile: 'default',
            sessionId,
            choice: { provider: 'custom', model: 'its-own' },
          }),
        id,
      )
      await page.reload()
      await expect(button('Profile: default')).toBeVisible()
      await pick('work')
      await expect(button('Profile: work')).toBeVisible()
      await pick('default')
      await pick('new chat')
      await expect(page.getByRole('contentinfo')).toContainText('scripted')
      await pick(title)
      await expect(page.getByRole('contentinfo')).toContainText('its-own')
      await pick('keyboard')
      await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Command palette')
      await page.keyboard.press('Escape')
    })

    await test.step('the menu, the context menu and SOUL.md', async () => {
      await app.evaluate(({ Menu }) => {
        Menu.getApplicationMenu().getMenuItemById('preferences').click()
        Menu.prototype.popup = function () {
          Reflect.set(
            globalThis,
            'popped',
            this.items.map(({ label }) => label),
          )
        }
      })
      await page.getByRole('button', { name: 'Personality' }).click()
      const soul = page.getByRole('textbox', { name: 'SOUL.md' })
      await soul.click({ button: 'right' })
      await expect
        .poll(() => app.evaluate(() => Reflect.get(globalThis, 'popped')))
        .toEqual(['Cut', 'Copy', 'Paste', 'Select all'])
      await soul.fill('Be brief.\n')
      await button('Save SOUL.md').click()
      await expect(page.getByText('open ones keep the old text')).toBeVisible()
      expect(home.read('SOUL.md')).toBe('Be brief.\r\n')
      await soul.fill('My draft\n')
    })

    await button('Application').click()
    await button('한국어').click()
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko')
    await page.keyboard.press('ControlOrMeta+=')
    const place = { x: 60, y: 70, width: 1000, height: 700 }
    await app.evaluate(
      ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
      place,
    )
    await expect.poll(() => frameOf(app)).toEqual({ ...place, zoom: 110 })
    await app.close()

    home.write({ 'SOUL.md': 'From Hermes\r\n' })
    const again = await launch()
    expect(await frameOf(again.app)).toEqual({ ...place, zoom: 110 })
    await expect(again.page.locator('html')).toHaveAttribute('lang', 'ko')
    await again.page.keyboard.press('ControlOrMeta+,')
    await again.button('English').click()
    await again.button('Personality').click()
    await expect(again.page.getByRole('textbox', { name: 'SOUL.md' })).toHaveValue('My draft\n')
    await expect(again.page.getByRole('blockquote')).toHaveText('From Hermes')
    await again.button('Replace it with my text').click()
    await expect.poll(() => home.read('SOUL.md')).toBe('My draft\r\n')
  },
)

test('no dictionary is fetched unasked', async ({ home, model, launch }) => {
  const asked: string[] = []
  const proxy = createServer((socket) =>
    socket.once('data', (data) => (asked.push(String(data)), socket.destroy())),
  )
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  home.write({ 'config.yaml': model.config })
  const port = Reflect.get(Object(proxy.address()), 'port')
  const { app, page, say, open } = await launch({ args: [`--proxy-server=127.0.0.1:${port}`] })
  await say('A mispeled word')
  await open('Settings', 'Application')
  await expect(page.getByRole('switch', { name: 'Check spelling' })).toBeChecked({
    checked: process.platform !== 'linux',
  })
  if (process.platform === 'linux')
    expect(await app.evaluate(({ session }) => session.defaultSession.getSpellCheckerLanguages())).toEqual([])
  await app.close()
  proxy.close()
  expect(asked).toEqual([])
})
