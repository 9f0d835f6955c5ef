import { CATALOGUE } from '#shared/models/local.ts'
import { never } from '#testing/chat.ts'
import { listen, startHub } from '#testing/hub-server.ts'
import { startNetwork } from '#testing/network.ts'
import { skillText } from '#testing/scratch.ts'
import { tinyModel } from '#testing/tiny-model.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'

const [{ name, repo, file }] = CATALOGUE
const MODELS = '../user/.local/share/talaria/models'

test(
  'with no key and no server, a download that is cancelled and resumed ends in a chat',
  { tag: '@long' },
  async ({ home, launch }) => {
    test.slow()
    const hub = await startHub()
    // Past the queue's limit, so that reading has to pause and go on.
    const bytes = Buffer.concat([tinyModel({ window: 8192 }), Buffer.alloc(20e6)])
    hub.publish(`${repo}/${file}`, bytes)
    // Under a name, the hub is reached through Chromium, as the real one is.
    const network = await startNetwork(hub.url)
    const start = () =>
      launch({ env: { HF_ENDPOINT: 'http://hub.test' }, args: [`--proxy-server=${network.proxy}`] })
    const first = await start()
    await expect(first.page.getByRole('heading', { name: 'Run on this computer' })).toBeVisible()
    await expect(first.page.getByRole('listitem').filter({ hasText: name })).toContainText(
      '2.5 GB · Apache-2.0',
    )
    expect(hub.requests).toEqual([])

    hub.fail({ body: Buffer.alloc(bytes.length) }, { after: 5e6, hold: never })
    await first.button(`Download: ${name}`).press('Enter')
    await expect(first.page.getByRole('alert')).toContainText('does not match the hub’s SHA-256')
    await first.page.keyboard.press('Enter')
    await expect(first.page.getByText(/5 MB of 21 MB · .*\/s · .* left/)).toBeVisible()
    expect(await seriousFindings(first.page)).toEqual([])
    await first.page.keyboard.press('Enter')
    await expect(first.page.getByText('Stopped · 5 MB of 21 MB')).toBeVisible()
    await first.app.close()

    const { page, button, open, say } = await start()
    const rest = Promise.withResolvers<void>()
    hub.fail({ after: 6e6, hold: rest.promise })
    await button(`Resume: ${name}`).click()
    await open('Memory')
    await page.getByRole('button', { name: /Downloading 5\d%/ }).click()
    await expect(page.getByRole('progressbar', { name })).toBeInViewport()
    rest.resolve()
    await button('Open the chat').click()
    expect(hub.ranges.at(-1)).toBe('bytes=5000000-')
    await home.cli(['config', 'set', 'talaria.model.max_tokens', '8'])
    await say('Hello')
    await expect(page.getByRole('contentinfo')).toContainText(new RegExp(`${file}.*8,192`))

    await open('Settings', 'On this computer')
    await expect(page.getByText('with a window of 8,192 tokens')).toBeVisible()
    await page.getByRole('switch', { name: 'Use the graphics card' }).click()
    await expect.poll(() => home.read('config.yaml')).toContain('gpu: false')
    await button('Clear').click()
    await expect(page.getByText('Prefix cache: empty')).toBeVisible()
    expect(await seriousFindings(page)).toEqual([])
    await button(`Remove: ${name}`).click()
    await expect(page.getByRole('dialog')).toContainText('The profile default uses it')
    await button('Remove').click()
    await expect(button(`Download: ${name}`)).toBeVisible()
    await expect(page.getByText(`The model “${file}” is not at`)).toBeVisible()
    expect(home.list(MODELS)).toEqual(['.locks'])
    hub.close()
    network.close()
  },
)

test(
  'a found server, a file of one’s own, and a prefix too large for it',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    const other = await listen((_, response) => response.writeHead(404).end())
    home.write({
      'config.yaml': 'skills: {auto_load: [long]}\n',
      '.env': `OLLAMA_LOCAL_BASE_URL=${model.url}\nLM_BASE_URL=${other.url}\nLLAMACPP_BASE_URL=${other.url}\nHF_ENDPOINT=${other.url}\n`,
      'skills/long/SKILL.md': skillText('long', 'a step '.repeat(2000)),
      '../user/mine.gguf': tinyModel({ window: 8192 }),
      [`${MODELS}/roomy.gguf`]: tinyModel(),
    })
    const { app, page, button, open } = await launch()
    await expect(button('Use: roomy.gguf')).toBeVisible()
    expect(model.listings).toEqual([])
    await button('Look for servers').click()
    await button('Use: scripted (Ollama)').click()
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible()
    const forHermes = home.read('config.yaml')

    await open('Settings', 'On this computer')
    await button('From a link…').click()
    await page.getByLabel('Link to a GGUF file').fill('maker/repo/absent.gguf')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('alert')).toContainText('has no public file maker/repo/absent.gguf')
    await page.getByRole('alert').getByRole('button', { name: 'Dismiss' }).click()
    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    }, home.path('../user/mine.gguf'))
    await button('Choose a GGUF file…').click()
    await expect(page.getByText('Talaria runs mine.gguf on this computer')).toBeVisible()
    await open('Settings', 'Model')
    await expect(page.getByLabel('Model', { exact: true })).toHaveValue('scripted')
    expect(home.read('config.yaml').startsWith(forHermes)).toBe(true)

    await open('Chat')
    const misfit = page.getByText(/leaves no room to talk in the 8,192 of mine.gguf.*Unpin.*long/)
    await expect(misfit).toBeVisible()
    await button('Show pinned skills').click()
    await expect(page.getByRole('button', { name: /^Pinned/, pressed: true })).toBeVisible()
    await open('Chat')
    await page.getByRole('textbox', { name: 'Message' }).fill('/model ')
    await page.keyboard.press('Enter')
    await page.getByRole('option', { name: 'roomy.gguf' }).click()
    await expect(page.getByRole('contentinfo')).toContainText('roomy.gguf')
    await expect(misfit).toHaveCount(0)

    await open('Settings', 'On this computer')
    await button('Stop using it').click()
    await expect.poll(() => home.read('config.yaml')).not.toContain('builtin')
    other.close()
  },
)
