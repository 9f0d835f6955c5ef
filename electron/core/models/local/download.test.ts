import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { codeOf } from '#testing/changes.ts'
import { never } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { startHub } from '#testing/hub-server.ts'
import { downloadModel } from './download.ts'
import { removeModel } from './library.ts'
import { modelsDir } from './places.ts'
import { parseSource, spell } from './source.ts'

const NAME = 'maker/repo/model.gguf'
const BYTES = randomBytes(300_000)

async function hubHome() {
  const hub = await startHub()
  onTestFinished(() => hub.close())
  const { host } = scratchHome()
  Object.assign(host.env, { HF_ENDPOINT: `${hub.url}/`, HF_TOKEN: 'hf_secret' })
  const dir = modelsDir(host)
  const download = (options = {}, name = NAME) =>
    downloadModel(host, parseSource(name, host.env), { retryMs: 1, ...options })
  return {
    hub,
    host,
    download,
    published: hub.publish(NAME, BYTES),
    files: () => (existsSync(dir) ? readdirSync(dir).filter((name) => name !== '.locks') : []),
    holds: (bytes) => readFileSync(join(dir, 'model.gguf')).equals(bytes),
    /** Resolves, once 100,000 bytes are on disk, to the function that cancels it. */
    begin: async () => {
      hub.fail({ after: 100_000, hold: never })
      const stop = new AbortController()
      const arrived = Promise.withResolvers<void>()
      const onProgress = ({ done }) => done === 100_000 && arrived.resolve()
      const ended = codeOf(download({ signal: stop.signal, onProgress }))
      await arrived.promise
      return () => (stop.abort(), ended)
    },
  }
}

test('a download is pinned to its commit, verified, and anonymous', async () => {
  const { hub, download, published, files, holds } = await hubHome()
  const phases = new Set()
  expect(await download({ onProgress: ({ phase }) => phases.add(phase) })).toMatchObject(published)
  expect([files(), holds(BYTES), [...phases]]).toEqual([['model.gguf'], true, ['downloading', 'verifying']])
  expect(hub.requests[1]?.url).toBe(`/maker/repo/resolve/${published.commit}/model.gguf`)
  expect(JSON.stringify(hub.requests)).not.toMatch(/authorization|cookie|hf_secret/)

  expect([(await download()).wasThere, hub.ranges.length]).toEqual([true, 1])
  hub.publish('other/repo/model.gguf', randomBytes(BYTES.length))
  expect([await codeOf(download({}, 'other/repo/model.gguf')), holds(BYTES)]).toEqual([
    'downloadNameTaken',
    true,
  ])
})

test('one download at a time holds a file; cancelled, it resumes where it was', async () => {
  const { hub, host, download, begin, files, holds } = await hubHome()
  const cancel = await begin()
  expect(await codeOf(download())).toBe('downloadBusy')
  expect(await codeOf(removeModel(host, 'model'))).toBe('downloadBusy')
  expect([await cancel(), files()]).toEqual(['downloadStopped', ['model.gguf.part', 'model.gguf.part.json']])
  await download()
  expect([hub.ranges, holds(BYTES)]).toEqual([[undefined, 'bytes=100000-'], true])
})

test('it starts again if the file has changed, or the server ignores ranges', async () => {
  const { hub, host, download, begin, holds } = await hubHome()
  await (
    await begin()
  )()
  hub.fail({ ignoresRange: true })
  await download()
  expect(holds(BYTES)).toBe(true)

  await removeModel(host, 'model')
  await (
    await begin()
  )()
  const newer = randomBytes(BYTES.length)
  hub.publish(NAME, newer)
  await download()
  expect([hub.ranges.at(-1), holds(newer)]).toEqual([undefined, true])
})

test('drops, stalls and server errors are retried for as long as it gets further', async () => {
  const { hub, download, holds } = await hubHome()
  hub.fail(
    ...Array.from({ length: 8 }, () => ({ after: 20_000 })),
    { status: 503 },
    { after: 9, hold: never },
  )
  await download({ stallMs: 700 })
  expect([hub.ranges.length, hub.ranges.at(-1), holds(BYTES)]).toEqual([11, 'bytes=160009-', true])
})

test('it gives up when it gets no further, and keeps the part', async () => {
  const { hub, download, files } = await hubHome()
  hub.fail(...Array.from({ length: 20 }, () => ({ after: 20_000, ignoresRange: true })))
  expect([await codeOf(download()), hub.ranges.length]).toEqual(['hubUnreachable', 6])
  hub.close()
  await expect(download()).rejects.toThrow(/ECONNREFUSED/)
  expect(files()).toContain('model.gguf.part')
})

test.each([BYTES.length, 2 * BYTES.length])('%i wrong bytes are deleted', async (length) => {
  const { hub, download, files } = await hubHome()
  hub.fail({ body: randomBytes(length) })
  expect([await codeOf(download()), files()]).toEqual(['downloadCorrupt', []])
})

test.each([
  ['hubUnverifiable', { headers: { 'x-linked-etag': `"${'a'.repeat(40)}"` } }],
  ['hubUnverifiable', { headers: { 'x-linked-size': undefined } }],
  ['hubUnverifiable', { headers: { 'x-linked-etag': undefined } }],
  ['downloadNoRoom', { headers: { 'x-linked-size': 9e15 } }],
  ['hubRefused', { status: 401, headers: { 'x-error-code': 'GatedRepo' } }],
  ['hubUnreachable', { status: 500 }],
])('%s leaves nothing behind: %j', async (code, answer) => {
  const { hub, download, files } = await hubHome()
  hub.publish(NAME, BYTES, answer)
  expect([await codeOf(download()), files()]).toEqual([code, []])
})

test('a renamed repository is followed, and a wrong name is said to be one', async () => {
  const { hub, download, holds } = await hubHome()
  for (const name of ['maker/repo/other.gguf', 'nobody/repo/model.gguf'])
    expect(await codeOf(download({}, name))).toBe('hubNotFound')
  const headers = { location: '/maker/repo/resolve/main/model.gguf', 'x-linked-etag': undefined }
  hub.publish('old/repo/model.gguf', BYTES, { status: 307, headers })
  await download({}, 'old/repo/model.gguf')
  expect(holds(BYTES)).toBe(true)
})

test.each([
  [' QWEN3-8B ', 'Qwen/Qwen3-8B-GGUF/Qwen3-8B-Q4_K_M.gguf'],
  ['hf:a/b/q4/c.gguf', 'a/b/q4/c.gguf'],
  ['hf.co/a/b/blob/main/c.GGUF', 'a/b/c.GGUF'],
  ['https://huggingface.co/a/b/resolve/main/c%20d.gguf?download=true', 'a/b/c d.gguf'],
  ['https://huggingface.co/a/b/blob/refs%2Fpr%2F1/c.gguf', 'a/b/resolve/refs%2Fpr%2F1/c.gguf'],
])('%s is read', (text, spelled) => {
  expect([spell(parseSource(text, {})), spell(parseSource(spelled, {}))]).toEqual([spelled, spelled])
})

test.each([
  'llama',
  'a/b',
  'a/b/c.safetensors',
  'a/b/../c.gguf',
  'a/b/..%5Cc.gguf',
  'a/b/resolve/../c.gguf',
  'https://example.test/a/b/c.gguf',
  '/a/b/c.gguf',
])('%s is refused', async (text) => {
  expect(await codeOf(() => parseSource(text, {}))).toBe('sourceInvalid')
})

test('a split model and a hub address with a password are refused', async () => {
  expect(await codeOf(() => parseSource('a/b/c-00001-of-00002.gguf', {}))).toBe('sourceSplit')
  expect(await codeOf(() => parseSource(NAME, { HF_ENDPOINT: 'https://a:b@hub.test' }))).toBe(
    'hubAddressInvalid',
  )
})
