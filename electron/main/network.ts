import { Readable } from 'node:stream'
import { net, session } from 'electron'
import { isLoopback, proxyFor, systemFetch, urlOf, type Env } from '#core/platform'

/** Chromium knows the system's proxy settings, scripts included, and its certificates. */
export function desktopFetch(env: Env): typeof fetch {
  const throughNode = systemFetch(env)
  return (input, init) => {
    const url = urlOf(input)
    // Chromium would hold back a seventh stream to a local server. It also ignores a proxy variable's
    // password, and on most desktops the variable itself.
    if ((isLoopback(url) && url.startsWith('http:')) || proxyFor(url, env)) return throughNode(url, init)
    return throughChromium(url, init)
  }
}

/** For a library that brings its own HTTP client. Chromium answers as a proxy script does: `PROXY host:port; DIRECT`. */
export async function systemProxy(url: string): Promise<string | undefined> {
  const [, kind, address] =
    /^(PROXY|HTTPS) ([^;]+)/.exec(await session.defaultSession.resolveProxy(url)) ?? []
  return address && `${kind === 'HTTPS' ? 'https' : 'http'}://${address}`
}

/** `Response` refuses a body with the other statuses. */
const hasBody = (status: number) => ![204, 205, 304].includes(status)

const plainHeaders = (headers: Record<string, string | string[]>) =>
  Object.entries(headers)
    .map(([name, value]): [string, string] => [name, [value].flat().join(', ')])
    .filter(([, value]) => !/[^ -~]/.test(value))

/** Avoids `net.fetch`, which crashes on non-Latin-1 headers and rejects redirects instead of returning them. */
async function throughChromium(url: string, init?: RequestInit): Promise<Response> {
  const asked = new Request(url, init)
  const sent = asked.body ? Buffer.from(await asked.arrayBuffer()) : undefined
  const signal = init?.signal
  signal?.throwIfAborted()

  return new Promise((resolve, reject) => {
    const request = net.request({
      url,
      method: asked.method,
      redirect: 'manual',
      credentials: 'omit',
      cache: 'no-store',
    })
    let body: ReadableStreamDefaultController<Uint8Array> | undefined
    function end(): void {
      body = undefined
      signal?.removeEventListener('abort', stop)
      request.abort()
    }
    function fail(error: unknown): void {
      reject(error)
      body?.error(error)
      end()
    }
    const stop = () => fail(signal?.reason)
    signal?.addEventListener('abort', stop)

    for (const [name, value] of asked.headers) request.setHeader(name, value)
    request.on('error', fail)
    request.on('redirect', (status, _method, location, headers) => {
      resolve(new Response(null, { status, headers: plainHeaders({ ...headers, location }) }))
      end()
    })
    request.on('response', (response) => {
      // A download may arrive faster than the disk takes it, and must not pile up in memory.
      const flow = response instanceof Readable ? response : undefined
      const stream = new ReadableStream<Uint8Array>(
        { start: (controller) => void (body = controller), pull: () => void flow?.resume(), cancel: end },
        new ByteLengthQueuingStrategy({ highWaterMark: 1 << 22 }),
      )
      response.on('error', fail)
      response.on('data', (chunk) => {
        body?.enqueue(chunk)
        if ((body?.desiredSize ?? 1) <= 0) flow?.pause()
      })
      response.on('end', () => {
        body?.close()
        end()
      })
      const headers = plainHeaders(response.headers)
      const status = response.statusCode
      try {
        resolve(new Response(hasBody(status) ? stream : null, { status, headers }))
      } catch (error) {
        fail(error)
      }
    })
    request.end(sent)
  })
}
