// A proxy and a TLS server on loopback. Whatever host is asked for, both lead to the given servers.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, request as forward } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { createServer as createTlsServer } from 'node:tls'
import { projectDir } from './scratch.ts'

const fixture = (name) => join(projectDir, 'testing', 'fixtures', 'tls', name)

/** Self-signed, for model.test, 127.0.0.1, auth.openai.com, api.openai.com and openrouter.ai. */
export const CERTIFICATE = fixture('cert.pem')

const link = (socket, port) => pipeline(socket, connect(port, '127.0.0.1'), socket, () => undefined)

const portOf = (url) => Number(new URL(url).port)

function relay(request, response, port, path) {
  const { method, headers } = request
  const onward = forward({ host: '127.0.0.1', port, path, method, headers }, (answer) => {
    response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders()
    pipeline(answer, response, () => undefined)
  })
  onward.on('error', () => response.destroy())
  response.on('close', () => onward.destroy())
  pipeline(request, onward, () => undefined)
}

function isForSignIn({ url, headers }) {
  const { hostname, pathname } = new URL(url, `https://${headers.host}`)
  if (hostname === 'openrouter.ai') return ['/auth', '/api/v1/auth/keys'].includes(pathname)
  return hostname === 'auth.openai.com'
}

export async function startNetwork(modelUrl, signInUrl?: string) {
  const modelPort = portOf(modelUrl)
  const sockets = new Set<{ destroy(): void }>()
  async function listen(server) {
    server.on('connection', (socket) => sockets.add(socket)).listen(0, '127.0.0.1')
    await once(server, 'listening')
    return server.address().port
  }

  const identity = { cert: readFileSync(CERTIFICATE), key: readFileSync(fixture('key.pem')) }
  // One connection to OpenRouter carries both sign-in and chat, so each request is routed by itself.
  const secure = signInUrl
    ? createHttpsServer(identity, (request, response) =>
        relay(request, response, isForSignIn(request) ? portOf(signInUrl) : modelPort, request.url),
      )
    : createTlsServer(identity, (socket) => link(socket, modelPort))
  const tlsPort = await listen(secure)

  const passed: { method?: string; url?: string; headers }[] = []
  const proxy = createServer((request, response) => {
    const { method, url = '', headers } = request
    passed.push({ method, url, headers })
    relay(request, response, modelPort, new URL(url).pathname)
  }).on('connect', ({ method, url, headers }, socket) => {
    passed.push({ method, url, headers })
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    link(socket, url?.endsWith(':443') ? tlsPort : modelPort)
  })

  return {
    proxy: `127.0.0.1:${await listen(proxy)}`,
    tlsPort,
    /** What the proxy was asked for. */
    passed,
    close() {
      for (const socket of sockets) socket.destroy()
      secure.close()
      proxy.close()
    },
  }
}
