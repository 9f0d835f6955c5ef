import { statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { listLocalModels } from '#core/models/local/library.ts'
import { offeredModels, providerStatuses } from '#core/models/providers.ts'
import { CATALOGUE } from '#shared/models/local.ts'
import { never } from '#testing/chat.ts'
import { startCli } from '#testing/cli.ts'
import { scratchHome, scriptedModel } from '#testing/fixtures.ts'
import { listen, startHub } from '#testing/hub-server.ts'
import { tinyModel } from '#testing/tiny-model.ts'

const MODELS = '../user/.local/share/talaria/models'
const HERMES = '# mine\nmodel:\n  provider: nous\n  default: theirs\n'

async function hubHome(files = {}) {
  const hub = await startHub()
  onTestFinished(() => hub.close())
  for (const { repo, file } of CATALOGUE) hub.publish(`${repo}/${file}`, tinyModel({ window: 8192 }))
  return { hub, ...scratchHome({ '.env': `HF_ENDPOINT=${hub.url}\n`, ...files }) }
}

test.each([
  [4, 'qwen3-4b', 0],
  [7.6, 'qwen3-4b', 1],
  [15.3, 'qwen3-8b', 2],
  [24, 'qwen3-8b', 2],
  [31, 'qwen3-30b', 3],
])('%f GiB of memory gets %s', async (memory, id, fitting) => {
  const offers = (await listLocalModels(scratchHome().host, memory * 2 ** 30)).map(({ offer }) => offer)
  expect(offers.filter((offer) => offer?.recommended)).toMatchObject([{ id }])
  expect(offers.filter((offer) => offer?.fits)).toHaveLength(fitting)
})

test(
  'download, interrupt, resume, use, go back and remove',
  { tags: 'long' },
  async () => {
    const home = await hubHome({ 'config.yaml': HERMES, 'profiles/work/config.yaml': '' })
    const listed = async () =>
      (await home.cli(['model', 'list', '--json'])).json().models.find(({ recommended }) => recommended)
    const { name, path, file } = await listed()
    expect((await home.cli(['model', 'use', name])).stderr).toContain(`talaria model download ${name}`)

    home.hub.fail({ after: 50_000, hold: never })
    const { child, finished } = startCli(home, ['model', 'download'])
    const onDisk = () => statSync(`${path}.part`, { throwIfNoEntry: false })?.size
    await expect.poll(onDisk, { timeout: 15_000 }).toBe(50_000)
    expect((await home.cli(['model', 'download'])).stderr).toContain('in another window or terminal')
    child.kill('SIGINT')
    expect(await finished).toMatchObject({
      code: 130,
      stdout: '',
      stderr: expect.stringMatching(/Downloading: \d+%/),
    })
    expect(await listed()).toMatchObject({ state: 'partial', received: 50_000 })
    expect(await home.cli(['model', 'download', name])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(path),
    })
    expect(home.hub.ranges).toEqual([undefined, 'bytes=50000-'])

    expect((await home.cli(['model', 'use', name])).stdout).toContain('8,192 tokens')
    expect(home.read('config.yaml').startsWith(HERMES)).toBe(true)
    await home.cli(['-p', 'work', 'model', 'use', path])
    expect(await listed()).toMatchObject({ state: 'installed', inUse: true, usedBy: ['default', 'work'] })
    await home.cli(['model', 'use', '--off'])
    expect(home.read('config.yaml')).not.toContain('builtin')
    expect((await providerStatuses(home.profile))[0]).toMatchObject({ id: 'builtin', isSetUp: true })
    expect(await offeredModels(home.profile, 'builtin')).toEqual([file])

    expect((await home.cli(['model', 'remove', name])).stderr).toContain('The profile work uses it')
    expect(home.list(MODELS)).toEqual(['.locks'])
  },
  60_000,
)

test(
  'a file elsewhere is used by its full path, and never deleted',
  { tags: 'long' },
  async () => {
    const home = await hubHome({
      '../user/mine.gguf': tinyModel(),
      '../user/a.gguf': 'text',
      [`${MODELS}/x.txt`]: '',
    })
    const mine = join(home.userHome, 'mine.gguf')
    expect((await home.cli(['chat', '-q', 'Hello'])).stderr).toContain('talaria model download')
    expect((await home.cli(['model', 'use', 'a.gguf'])).stderr).toContain('not a GGUF model')
    expect([(await home.cli(['model', 'use'])).code, home.has('config.yaml')]).toEqual([2, false])
    await home.cli(['model', 'use', 'mine.gguf'])
    expect(await offeredModels(home.profile, 'builtin')).toEqual([mine])

    for (const name of [mine, './mine.gguf', 'mine.gguf', home.path(MODELS, 'x.txt')])
      expect((await home.cli(['model', 'remove', name])).code).toBe(1)
    symlinkSync(mine, home.path(MODELS, 'link.gguf'))
    for (const verb of ['download', 'use', 'remove'])
      expect((await home.cli(['model', verb, 'link'], { env: { TALARIA_AGENT: '1' } })).stderr).toContain(
        'may not',
      )
    await home.cli(['model', 'remove', 'link'])
    expect([home.list(MODELS), home.has('../user/mine.gguf')]).toEqual([['.locks', 'x.txt'], true])
  },
  60_000,
)

test('find asks the three addresses at once, and tells a server from some other program', async () => {
  const ollama = await scriptedModel()
  const [silent, page, locked] = await Promise.all([
    listen(() => undefined),
    listen((_, response) => response.end('<html>')),
    listen((_, response) => response.writeHead(401).end()),
  ])
  onTestFinished(() => [silent, page, locked].forEach((server) => server.close()))
  const home = scratchHome()
  async function find(studio, llama) {
    home.write({
      '.env': `OLLAMA_LOCAL_BASE_URL=${ollama.url}\nLM_BASE_URL=${studio.url}\nLLAMACPP_BASE_URL=${llama.url}\n`,
    })
    return (await home.cli(['model', 'find', '--json'])).json()
  }
  expect(await find(silent, page)).toMatchObject([
    { provider: 'ollama', running: true, models: ['scripted', 'scripted-large'] },
    { provider: 'lmstudio', running: false },
    { provider: 'llamacpp', running: false },
  ])
  expect((await find(locked, page))[1]).toMatchObject({
    running: true,
    error: expect.stringContaining('key'),
  })
  await home.cli(['model', 'use', 'scripted', '--server', 'ollama'])
  expect(home.read('config.yaml')).toContain(`base_url: ${ollama.url}`)
}, 60_000)
