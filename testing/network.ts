// A proxy and a TLS server on loopback. Whatever host is asked for, both lead to the given server.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, request as forward } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { createServer as createTlsServer } from 'node:tls'
import { projectDir } from './scratch.ts'

const fixture = (name) => join(projectDir, 'testing', 'fixtures', 'tls', name)

/** Self-signed, for model.test and 127.0.0.1. */
export const CERTIFICATE = fixture('cert.pem')

const link = (socket, port) => pipeline(socket, connect(port, '127.0.0.1'), socket, () => undefined)

export async function startNetwork(modelUrl) {
  const modelPort = Number(new URL(modelUrl).port)
  const sockets = new Set<{ destroy(): void }>()
  async function listen(server) {
    server.on('connection', (socket) => sockets.add(socket)).listen(0, '127.0.0.1')
    await once(server, 'listening')
    return server.address().port
  }

  const identity = { cert: readFileSync(CERTIFICATE), key: readFileSync(fixture('key.pem')) }
  const secure = createTlsServer(identity, (socket) => link(socket, modelPort))
  const tlsPort = await listen(secure)

  const passed: { method?: string; url?: string; headers }[] = []
  const proxy = createServer((request, response) => {
    const { method, url = '', headers } = request
    passed.push({ method, url, headers })
    const target = { host: '127.0.0.1', port: modelPort, path: new URL(url).pathname, method, headers }
    const onward = forward(target, (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => undefined),
    )
    pipeline(request, onward, () => undefined)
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
