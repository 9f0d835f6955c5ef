import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, test } from '../support/app.ts'
import { conversationIn, FILES, reuse, SETTINGS } from './conversation.ts'

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await new Promise((resolve) => probe.close(resolve))
  return port
}

test('llama-server reuses at least 95% of each request, also after a memory write and a skill edit', async ({
  home,
  launch,
}) => {
  const port = await freePort()
  const options = [
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--ctx-size',
    '8192',
    '--parallel',
    '1',
    '--temp',
    '0',
    '--metrics',
  ]
  const server = spawn(
    process.env.TALARIA_TEST_LLAMA_SERVER,
    ['--model', process.env.TALARIA_TEST_MODEL, ...options],
    { stdio: 'ignore' },
  )
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`).catch(() => undefined)
  try {
    await expect.poll(async () => (await get('/health'))?.ok).toBe(true)
    const model = {
      provider: 'custom',
      default: 'test',
      base_url: `http://127.0.0.1:${port}/v1`,
      max_tokens: 80,
    }
    home.write({
      ...FILES,
      'config.yaml': `${SETTINGS}model: ${JSON.stringify(model)}\ntalaria: {max_turns: 3}\n`,
    })
    const window = await launch()
    const conversation = conversationIn(home, window)
    expect((await conversation.streamed('What is the capital of France?')).length).toBeGreaterThan(2)
    await conversation.showExamples()
    await window.say('Remember: I ride a bike.')
    await conversation.changeTheDisk()

    const counts = (await conversation.replies()).map(({ usage }) => usage)
    console.log(`llama-server: ${counts.map(({ cacheRead, input }) => `${cacheRead}/${input}`).join(' ')}`)
    expect(counts.length).toBeGreaterThanOrEqual(4)
    expect(Math.min(...reuse(counts))).toBeGreaterThanOrEqual(0.95)
    // What we show is what the server itself counted.
    const evaluated = /^llamacpp:prompt_tokens_total (\d+)/m.exec(await (await get('/metrics')).text())[1]
    expect(counts.reduce((sum, { input, cacheRead }) => sum + input - cacheRead, 0)).toBe(Number(evaluated))
  } finally {
    server.kill()
  }
})
