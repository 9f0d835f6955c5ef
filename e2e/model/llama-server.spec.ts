import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, test } from '../support/app.ts'
import { describeCounts, rememberAndRecall, reuse, SETTINGS } from './conversation.ts'

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await new Promise((resolve) => probe.close(resolve))
  return port
}

test('through llama-server it does the same, and reuses at least 95% of each request', async ({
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
      max_tokens: 200,
    }
    home.write({
      'config.yaml': `${SETTINGS}model: ${JSON.stringify(model)}\ntalaria: {max_turns: 3}\n`,
    })
    const sessions = await rememberAndRecall(home, await launch())
    const counts = sessions.flat()
    console.log(`llama-server: ${describeCounts(sessions)}`)
    expect(counts.length).toBeGreaterThanOrEqual(4)
    expect(Math.min(...reuse(sessions))).toBeGreaterThanOrEqual(0.95)
    // What we show is what the server itself counted.
    const evaluated = /^llamacpp:prompt_tokens_total (\d+)/m.exec(await (await get('/metrics')).text())[1]
    expect(counts.reduce((sum, { input, cacheRead }) => sum + input - cacheRead, 0)).toBe(Number(evaluated))
  } finally {
    server.kill()
  }
})
