import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { serversConfig } from '#testing/mcp.ts'
import { signInToServer, signOutOfServer, testServer } from './manage.ts'

const { signal } = new AbortController()
const browser = { signal, open: (url) => fetch(url) }

/** As OAuth 2.1 has it for a public client, a refresh token works once. */
async function guardedServer() {
  const state = { issued: 0, valid: '', session: 'one', seen: [] }
  async function answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, url)
    const body = await text(request)
    const json = (value, status = 200, headers = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(value))
    if (pathname === '/.well-known/oauth-authorization-server')
      return json({
        issuer: url,
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        registration_endpoint: `${url}/register`,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      })
    if (pathname === '/register') return json({ ...JSON.parse(body), client_id: 'client' }, 201)
    if (pathname === '/authorize')
      return json({}, 302, {
        location: `${searchParams.get('redirect_uri')}?code=code&state=${searchParams.get('state')}`,
      })
    if (pathname === '/token') {
      const refreshToken = new URLSearchParams(body).get('refresh_token')
      if (refreshToken && refreshToken !== `refresh-token-${state.issued}`)
        return json({ error: 'invalid_grant' }, 400)
      state.valid = `access-token-${++state.issued}`
      return json({
        token_type: 'Bearer',
        access_token: state.valid,
        refresh_token: `refresh-token-${state.issued}`,
      })
    }
    if (!pathname.startsWith('/mcp') || request.method !== 'POST')
      return json({}, pathname.startsWith('/mcp') ? 405 : 404)
    state.seen.push(request.headers.authorization)
    if (request.headers.authorization !== `Bearer ${state.valid}`)
      return json({}, 401, { 'www-authenticate': 'Bearer' })
    const { id, method, params } = JSON.parse(body)
    if (method !== 'initialize' && request.headers['mcp-session-id'] !== state.session) return json({}, 404)
    if (id === undefined) return response.writeHead(202).end()
    const result = {
      initialize: {
        protocolVersion: params?.protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'guarded', version: '1' },
      },
      'tools/list': { tools: [{ name: 'who', inputSchema: { type: 'object' } }] },
      'tools/call': { content: [{ type: 'text', text: state.valid }] },
    }[method]
    return json({ jsonrpc: '2.0', id, result }, 200, { 'mcp-session-id': state.session })
  }
  const server = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const home = await chatHome({}, { config: serversConfig({ docs: { url: `${url}/mcp`, auth: 'oauth' } }) })
  return { home, state, url }
}

test('a token is renewed once, however many need it, and is masked in what the server returns', async () => {
  const { home, state } = await guardedServer()
  await expect(testServer(home.profile, 'docs', signal)).rejects.toThrow('talaria mcp login docs')
  await signInToServer(home.profile, 'docs', browser)
  state.valid = 'expired'
  await Promise.all([1, 2, 3].map(() => testServer(home.profile, 'docs', signal)))
  expect(state.issued).toBe(2)
  expect((await home.call('mcp__docs__who', {}, { yolo: true })).result).toMatch(/^\[masked key/)
  expect(home.has('mcp-tokens')).toBe(false)

  state.session = 'after a restart'
  expect(
    (await home.call('mcp__docs__who', {}, { yolo: true, resume: (await home.say('Hi')).id })).success,
  ).toBe(true)
  Object.assign(state, { valid: 'revoked', issued: 9 })
  await expect(testServer(home.profile, 'docs', signal)).rejects.toThrow('wants a sign-in')
})

test('a token goes neither to another address under the same name, nor anywhere after signing out', async () => {
  const { home, state, url } = await guardedServer()
  await signInToServer(home.profile, 'docs', browser)
  home.configure(serversConfig({ docs: { url: `${url}/mcp-other` } }))
  await expect(testServer(home.profile, 'docs', signal)).rejects.toThrow('wants a sign-in')
  await signOutOfServer(home.profile, 'docs')
  expect(state.seen.filter(Boolean)).toEqual([])
  expect(home.read('talaria/sign-ins.json')).not.toContain('token-')
})
