import dns from 'node:dns'
import { expect, onTestFinished, test, vi } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { CERTIFICATE, startNetwork } from '#testing/network.ts'
import { isNearby } from './network.ts'

async function behindProxy(address) {
  const home = await chatHome()
  const network = await startNetwork(home.model.url)
  onTestFinished(() => network.close())
  const baseUrl = address.replace('TLS_PORT', network.tlsPort).replace('PORT', new URL(home.model.url).port)
  home.write({ 'config.yaml': `model: {default: claude, base_url: "${baseUrl}", api_key: secret}` })
  return { ...home, network, setEnv: (env) => Object.assign(home.host.env, env) }
}

test('HTTPS goes through a tunnel with the proxy’s password, and the proxy never sees the key', async () => {
  const { network, say, setEnv, model } = await behindProxy('https://model.test/v1')
  setEnv({ HTTPS_PROXY: `http://me:pw@${network.proxy}`, SSL_CERT_FILE: CERTIFICATE })
  expect(await say('Hi')).toMatchObject({ status: 'done', text: 'OK' })
  expect(network.passed).toMatchObject([
    {
      method: 'CONNECT',
      url: 'model.test:443',
      headers: { 'proxy-authorization': `Basic ${btoa('me:pw')}` },
    },
  ])
  expect(JSON.stringify(network.passed)).not.toContain('secret')
  expect(model.requests[0].headers).not.toHaveProperty('proxy-authorization')
})

test('plain HTTP goes to a proxy that is written without a scheme', async () => {
  const { network, say, setEnv } = await behindProxy('http://model.test/v1')
  setEnv({ http_proxy: network.proxy })
  expect((await say('Hi')).status).toBe('done')
  expect(network.passed).toMatchObject([{ method: 'POST', url: 'http://model.test/v1/chat/completions' }])
})

test.each([
  ['http://model.test:PORT/v1', 'other.test, .test'],
  ['http://127.0.0.1:PORT/v1', ''],
  ['https://127.0.0.1:TLS_PORT/v1', ''],
])('%s with NO_PROXY=%j is reached directly', async (address, NO_PROXY) => {
  const { network, say, setEnv } = await behindProxy(address)
  const lookup = vi
    .spyOn(dns, 'lookup')
    .mockImplementation((_name, _options, found) => found(null, [{ address: '127.0.0.1', family: 4 }]))
  onTestFinished(() => lookup.mockRestore())
  setEnv({ HTTP_PROXY: network.proxy, NO_PROXY, SSL_CERT_FILE: CERTIFICATE })
  expect((await say('Hi')).status).toBe('done')
  expect(network.passed).toEqual([])
})

test('a server with an unknown certificate is sent nothing', async () => {
  const { say, model } = await behindProxy('https://127.0.0.1:TLS_PORT/v1')
  expect((await say('Hi')).problem.code).toBe('certificateUntrusted')
  expect(model.requests).toEqual([])
})

test('a proxy that is no address is named, without its password', async () => {
  const { say, setEnv } = await behindProxy('https://model.test/v1')
  setEnv({ HTTPS_PROXY: 'http://me:hunter2@[' })
  expect((await say('Hi')).problem).toMatchObject({
    code: 'proxyFailed',
    message: expect.not.stringContaining('hunter2'),
  })
})

test('the command line uses the proxy and the certificates too', async () => {
  const { network, cli } = await behindProxy('https://model.test/v1')
  const env = { HTTPS_PROXY: network.proxy, SSL_CERT_FILE: CERTIFICATE }
  expect(await cli(['chat', '-Q', '-q', 'Hi'], { env })).toMatchObject({ code: 0, stdout: 'OK\n' })
  expect(network.passed).toHaveLength(1)
})

test('private addresses are nearby, and look-alikes are not', () => {
  const near = ['localhost', '[::1]', '10.0.0.2', '192.168.1.9', '172.20.0.1', 'gpu-box', 'studio.local']
  const far = ['172.32.0.1', '10.0.0.2.test', 'localhost.test', 'model.test']
  expect([...near, ...far].filter((host) => isNearby(`http://${host}:1/v1`))).toEqual(near)
})
