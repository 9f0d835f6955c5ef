import { expect, test } from './support/app.ts'

test('a model’s text stays text, and loads nothing', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { app, page, say } = await launch()
  await app.evaluate(({ shell }) => {
    globalThis.opened = []
    shell.openExternal = async (url) => void globalThis.opened.push(url)
  })
  const requested: string[] = []
  page.on('request', (request) => requested.push(request.url()))

  model.reply({
    text: `<b>bold</b> <img src=x onerror="document.title='x'">\n\n![pixel](${model.url}/p.png) [run](javascript:alert(1)) [docs](${model.url}/docs)`,
  })
  await say('Hello')
  const conversation = page.getByRole('region', { name: 'Conversation' })
  await expect(conversation).toContainText('<b>bold</b>')
  await expect(conversation.locator('img, b')).toHaveCount(0)
  await expect(conversation.getByRole('link')).toHaveText(['[Image: pixel]', 'docs'])
  await conversation.getByRole('link', { name: 'docs' }).click()
  await expect.poll(() => app.evaluate(() => globalThis.opened)).toEqual([`${model.url}/docs`])
  expect(page.url()).toBe('talaria://app/index.html')
  // The window fetches its own code as it needs it.
  expect(requested.filter((url) => !/^talaria:\/\/app\/assets\/[\w.-]+\.(js|css)$/.test(url))).toEqual([])
})

test('the page has no Node, no key and no call outside the contract', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': `${model.config}  api_key: sk-secret-0123456789\n` })
  const { app, page } = await launch()
  const call = (name, input) => page.evaluate((args) => globalThis.talaria.call(...args), [name, input])

  expect(await page.evaluate(() => [typeof globalThis.require, typeof globalThis.process])).toEqual([
    'undefined',
    'undefined',
  ])
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })

  const status = await call('profile.status', { profile: 'default' })
  expect(status.value.model.hasKey).toBe(true)
  expect(JSON.stringify(status)).not.toContain('sk-secret')
  expect(await call('memory.read', { profile: '../..' })).toMatchObject({
    ok: false,
    problem: { code: 'profileMissing' },
  })
  expect(await call('memory.read', { profile: 'default', path: '/' })).toMatchObject({ ok: false })
  expect(await call('app.openLink', { url: 'file:///' })).toMatchObject({ ok: false })
  expect(await call('constructor', {})).toMatchObject({ ok: false })

  // Chromium logs the refusal, which would fail any other test.
  page.removeAllListeners('console')
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective))
        document.head.append(Object.assign(document.createElement('script'), { textContent: 'ran = true' }))
      }),
  )
  expect([refused, await page.evaluate(() => globalThis.ran)]).toEqual(['script-src-elem', undefined])
})
