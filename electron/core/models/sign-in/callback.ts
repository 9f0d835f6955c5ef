// The port on this machine that the browser comes back to.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { failure, phrase } from '#shared/problems'

const WAIT_MINUTES = 10

export interface Browser {
  signal: AbortSignal
  /** Takes the user to the provider's page. */
  open(this: void, url: string): void | Promise<void>
  /** The address that the browser ended on, where it runs on another machine and the user can paste that. */
  pasted?: AsyncIterable<string>
}

export interface Callback extends Disposable {
  url: string
  /** Resolves to the answer's parameters. */
  visit(page: URL): Promise<URLSearchParams>
}

/** Accepts an answer only at `path`, and with the right `state`. Other requests are ignored. */
export async function openCallback(
  { signal, open, pasted }: Browser,
  path: string,
  state?: string,
  port = 0,
): Promise<Callback> {
  const answer = Promise.withResolvers<URLSearchParams>()
  function take(address: string): boolean {
    const url = URL.parse(address.trim(), 'http://127.0.0.1')
    const isOurs = url?.pathname === path && (state === undefined || url.searchParams.get('state') === state)
    if (isOurs) answer.resolve(url.searchParams)
    return isOurs
  }
  const server = createServer((request, response) => {
    const isOurs = take(request.url ?? '')
    response.writeHead(isOurs ? 200 : 404, {
      'content-type': 'text/plain; charset=utf-8',
      'cache-control': 'no-store',
      connection: 'close',
    })
    response.end(isOurs ? phrase('signInReturn').message : '')
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const address = server.address()

  const stop = () => answer.reject(failure('signInStopped'))
  const timer = setTimeout(
    () => answer.reject(failure('signInTimedOut', { minutes: WAIT_MINUTES })),
    WAIT_MINUTES * 60_000,
  )
  async function readPasted(): Promise<void> {
    for await (const line of pasted ?? []) if (take(line)) return
  }
  return {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}${path}`,
    async visit(page) {
      if (signal.aborted) throw failure('signInStopped')
      signal.addEventListener('abort', stop)
      readPasted().catch(answer.reject)
      Promise.resolve(open(page.href)).catch(answer.reject)
      return answer.promise
    },
    [Symbol.dispose]() {
      clearTimeout(timer)
      signal.removeEventListener('abort', stop)
      server.close()
      // A browser's spare connection would keep a command alive. The page itself is written by now.
      setImmediate(() => server.closeAllConnections())
    },
  }
}
