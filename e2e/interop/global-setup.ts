import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A temporary folder for the whole run, and a proxy that refuses everything. */
export default async function setUp() {
  if (!process.env.TALARIA_TEST_HERMES) throw new Error('Run these tests with: npm run test:interop')
  const proxy = createServer((socket) => {
    socket.on('error', () => undefined).resume()
    socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n')
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  const address = proxy.address()
  process.env.TALARIA_TEST_PROXY = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`

  const folder = mkdtempSync(join(tmpdir(), 'talaria-interop-'))
  process.env.TMPDIR = folder
  return () => {
    proxy.close()
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
