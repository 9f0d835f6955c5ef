// The simplest kind of request, on node:http. Loading a whole fetch would take a fifth of a command's start-up.
import type { IncomingMessage } from 'node:http'
import type { SecureContext } from 'node:tls'

/** `Response` refuses a body with the other statuses. */
export const hasBody = (status: number) => ![204, 205, 304].includes(status)

/** Without a proxy, a redirect to follow or a body to encode, there is nothing that needs more. */
export const isSimple = (input: unknown, init?: RequestInit) =>
  typeof input === 'string' && init?.redirect === 'manual' && (!init.body || typeof init.body === 'string')

/** `ReadableStream.from` would leave the socket open when it is cancelled unread, or while the server is silent. */
function bodyOf(answer: IncomingMessage): ReadableStream<Uint8Array> {
  const chunks: AsyncIterator<Uint8Array> = answer[Symbol.asyncIterator]()
  return new ReadableStream(
    {
      async pull(body) {
        const next = await chunks.next()
        if (next.done) body.close()
        else body.enqueue(next.value)
      },
      cancel: () => void answer.destroy(),
    },
    { highWaterMark: 0 },
  )
}

function plainHeaders(given: RequestInit['headers'] = {}): Record<string, string> {
  const entries = Symbol.iterator in given ? [...given] : Object.entries(given)
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value).trim()]))
}

export async function directFetch(
  url: string,
  init: RequestInit,
  secureContext?: SecureContext,
): Promise<Response> {
  const { request } = process.getBuiltinModule(url.startsWith('https:') ? 'node:https' : 'node:http')
  const options = {
    method: init.method,
    headers: plainHeaders(init.headers),
    signal: init.signal ?? undefined,
    secureContext,
  }
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve)
      .on('error', reject)
      // Its first use loads Node's fetch, which is best done while the server thinks.
      .on('finish', () => Response)
      .end(init.body ?? undefined)
  })
  const { statusCode: status = 0, statusMessage: statusText, headersDistinct } = answer
  const received = Object.entries(headersDistinct).map(([name, values = []]): [string, string] => [
    name,
    values.join(', '),
  ])
  if (!hasBody(status)) answer.resume()
  return new Response(hasBody(status) ? bodyOf(answer) : null, { status, statusText, headers: received })
}
