import type { HttpBindings } from '@hono/node-server'
import { LIMITS } from '#shared/lib'
import { problem } from '#shared/problems'
import { ApiError } from './errors.ts'

export const SILENCE_MS = 10_000

const tooLarge = () => new ApiError(413, problem('apiBodyTooLarge', { megabytes: LIMITS.apiBodyBytes / 1e6 }))
const tooSlow = () =>
  new ApiError(408, problem('apiBodyTooSlow', { seconds: SILENCE_MS / 1000 }), { retrySeconds: 1 })
export const notTaken = () => new ApiError(503, problem('apiStopping'), { retrySeconds: 2 })

/** Refuses a body as soon as it is known to be too large or to have stalled. */
export async function readBody({ incoming, outgoing }: HttpBindings, signal: AbortSignal): Promise<Buffer> {
  if (Number(incoming.headers['content-length']) > LIMITS.apiBodyBytes) throw tooLarge()
  if (signal.aborted) throw notTaken()
  if (incoming.headers.expect) outgoing.writeContinue()

  const { promise, resolve, reject } = Promise.withResolvers<void>()
  const silence = setTimeout(() => reject(tooSlow()), SILENCE_MS)
  const stop = () => reject(notTaken())
  const chunks: Buffer[] = []
  let size = 0
  function take(chunk: Buffer): void {
    silence.refresh()
    size += chunk.length
    if (size > LIMITS.apiBodyBytes) reject(tooLarge())
    else chunks.push(chunk)
  }
  // Not `for await`: leaving that early destroys the socket before the refusal is sent.
  incoming.on('data', take).once('end', resolve).once('error', stop)
  signal.addEventListener('abort', stop)
  try {
    await promise
    return Buffer.concat(chunks)
  } finally {
    clearTimeout(silence)
    incoming.off('data', take)
    signal.removeEventListener('abort', stop)
  }
}
