import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { directFetch } from './direct-fetch.ts'

test.each(['unread', 'while the server is silent'])('a body cancelled %s closes its socket', async (when) => {
  let isClosed = false
  const server = createServer((_, response) => response.on('close', () => (isClosed = true)).flushHeaders())
  onTestFinished(() => server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const reader = (await directFetch(`http://127.0.0.1:${server.address().port}/`, {})).body.getReader()
  if (when !== 'unread') void reader.read()
  void reader.cancel()
  await expect.poll(() => isClosed).toBe(true)
})
