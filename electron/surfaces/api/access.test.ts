import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { apiHome, refusal, user } from '#testing/api.ts'
import { API_KEY, apiClient } from '#testing/gateway.ts'
import { checkHost, isLoopbackAddress } from './access.ts'

const authorization = `Bearer ${API_KEY}`

/** `fetch` lets us neither choose the Host header nor leave a body unfinished. */
async function send(url, headers, write = (call) => void call.end(), method = 'GET') {
  const call = request(url, { method, headers: { authorization, ...headers }, agent: false })
  call.on('error', () => undefined)
  write(call)
  const [response] = await once(call, 'response')
  const body = await json(response)
  call.destroy()
  return { status: response.statusCode, body }
}
const statusAs = async (url, host) => (await send(`${url}/models`, { host })).status

test('it is on loopback, and only /health needs no key', async () => {
  const { url, client, gateway } = await apiHome({ config: 'talaria:\n  api:\n    hosts: [agent.test]\n' })
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+\/v1$/)
  expect(await (await fetch(new URL('/health', url))).json()).toMatchObject({ status: 'ok' })
  expect((await client.models.list()).data).toMatchObject([{ id: 'hermes-agent', object: 'model' }])
  expect(await client.models.retrieve('hermes-agent')).toMatchObject({ object: 'model' })
  expect(await refusal(client.models.retrieve('other'))).toMatchObject({
    status: 404,
    code: 'model_not_found',
  })
  expect(await refusal(client.responses.create({ input: 'Hi' }))).toMatchObject({
    status: 404,
    code: 'route_unknown',
  })

  expect((await fetch(`${url}/models`)).status).toBe(401)
  for (const apiKey of ['x', `${API_KEY}x`, API_KEY.toUpperCase()]) {
    const call = apiClient(url, { apiKey }).chat.completions.create({ model: 'x', messages: [user('Hi')] })
    expect(await refusal(call)).toMatchObject({ status: 401, code: 'invalid_api_key' })
  }

  for (const host of ['localhost:1', 'LOCALHOST', '[::1]:80', 'agent.test:443', 'host.docker.internal'])
    expect([host, await statusAs(url, host)]).toEqual([host, 200])
  for (const host of ['other.test', '127.0.0.1.other.test', 'localhost.other.test', '192.0.2.1'])
    expect([host, await statusAs(url, host)]).toEqual([host, 403])
  for (const origin of ['https://chat.test', 'null']) {
    const response = await fetch(`${url}/models`, { headers: { authorization, origin } })
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([403, null])
  }
  expect(gateway.output()).not.toContain(API_KEY)
})

test('listed origins get CORS', async () => {
  const { url, post, client } = await apiHome({
    env: 'API_SERVER_CORS_ORIGINS=https://Chat.test/, app://notes\nAPI_SERVER_MODEL_NAME=org/ada\n',
  })
  expect(await client.models.retrieve('org/ada')).toMatchObject({ id: 'org/ada' })

  const origin = 'https://chat.test'
  const preflight = await fetch(`${url}/chat/completions`, {
    method: 'OPTIONS',
    headers: { origin, 'access-control-request-headers': 'authorization,x-hermes-session-id' },
  })
  expect(preflight.status).toBe(204)
  expect(preflight.headers.get('access-control-allow-headers')).toContain('x-hermes-session-id')
  const body = JSON.stringify({ messages: [user('Hi')], stream: true })
  for (const response of [await post(body, { origin }), await post('{', { origin })]) {
    expect(response.headers.get('access-control-allow-origin')).toBe(origin)
    expect(response.headers.get('access-control-expose-headers')).toContain('X-Hermes-Session-Id')
  }
  expect((await post(body, { origin: 'app://notes' })).status).toBe(200)
  expect((await post(body, { origin: 'https://other.test' })).status).toBe(403)
})

test('a body that is too large or has stalled is refused before its end', async () => {
  const { url, create, sessions } = await apiHome()
  const upload = (headers, write) => send(`${url}/chat/completions`, headers, write, 'POST')
  const stalled = upload({ 'content-length': 100 }, (call) => call.write('{'))

  const tooLarge = { status: 413, body: { error: { code: 'body_too_large' } } }
  expect(await upload({ 'content-length': 10_000_001 }, (call) => call.flushHeaders())).toMatchObject(
    tooLarge,
  )
  expect(await upload({}, (call) => call.write(Buffer.alloc(10_000_001)))).toMatchObject(tooLarge)
  expect(await refusal(create('x'.repeat(12_000_000), {}, { maxRetries: 0 }))).toMatchObject({ status: 413 })
  expect(await sessions()).toEqual([])

  const largest = JSON.stringify({ messages: [user('Hi')] }).padEnd(10_000_000)
  const whenAsked = (call) => call.once('continue', () => call.end(largest))
  expect(await upload({ expect: '100-continue' }, whenAsked)).toMatchObject({ status: 200 })
  expect(await stalled).toMatchObject({ status: 408, body: { error: { code: 'body_too_slow' } } })
})

test('only where it listens beyond loopback is any address a good Host', async () => {
  async function passes(host, isExposed) {
    const app = new Hono()
      .use(checkHost({ host: '0.0.0.0', hosts: [] }, isExposed))
      .get('/', (c) => c.text(''))
      .onError((_, c) => c.text('', 403))
    return (await app.request('/', { headers: { host } })).ok
  }
  expect([isLoopbackAddress('0.0.0.0'), isLoopbackAddress('::1')]).toEqual([false, true])
  expect([
    await passes('192.0.2.1', true),
    await passes('192.0.2.1', false),
    await passes('other.test', true),
  ]).toEqual([true, false, false])
})
