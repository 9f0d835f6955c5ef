// The Bot API, over the host's fetch. grammy's `Bot` is not used: starting it deletes the webhook.
import { Api, GrammyError, HttpError } from 'grammy/web'
import type { Host } from '#core/config'
import type { Connection } from '#core/features/telegram'
import { systemFetch } from '#core/platform'
import { oneLine, truncate } from '#shared/lib'
import { messageOf } from '#shared/problems'

export const POLL_SECONDS = 30
const REQUEST_SECONDS = POLL_SECONDS + 15
const LONGEST_WAIT_MS = 60_000
/** Shorter than any real secret, and too likely to be a word. */
const SHORTEST_SECRET = 12

export interface Client {
  api: Api
  /** The server's name, for messages. */
  server: string
  download(this: void, path: string, signal: AbortSignal): Promise<Response>
  /** A text without the token. */
  redact(this: void, text: string): string
  /** Why a call failed, without the token. */
  causeOf(this: void, error: unknown): string
}

export function connect(host: Host, { token, methodPrefix, filePrefix, proxy }: Connection): Client {
  const send = proxy ? systemFetch({ ...host.env, https_proxy: proxy, http_proxy: proxy }) : host.fetch
  const secret = token.slice(token.indexOf(':') + 1)
  const redact = (text: string) => text.replaceAll(secret.length < SHORTEST_SECRET ? token : secret, '…')

  /** Chromium takes neither a `connection` header nor a streamed body. A redirect would carry the token along. */
  async function request(url: string, { headers, body, signal }: RequestInit): Promise<Response> {
    const response = await send(url, {
      method: 'POST',
      headers: { 'content-type': new Headers(headers).get('content-type') ?? '' },
      body: typeof body === 'string' ? body : await new Response(body).arrayBuffer(),
      redirect: 'manual',
      signal,
    })
    if (response.headers.get('content-type')?.includes('json')) return response
    await response.body?.cancel()
    throw new Error(`HTTP ${response.status}, and no Bot API answer`)
  }

  return {
    api: new Api(token, {
      buildUrl: (_root, _token, method) => `${methodPrefix}${token}/${method}`,
      timeoutSeconds: REQUEST_SECONDS,
      fetch: request,
    }),
    server: new URL(methodPrefix).host,
    download: (path, signal) => send(`${filePrefix}${token}/${path}`, { redirect: 'manual', signal }),
    redact,
    causeOf(error) {
      let cause = error instanceof HttpError ? error.error : error
      while (cause instanceof Error && cause.cause instanceof Error && cause.cause.message)
        cause = cause.cause
      const text =
        cause instanceof GrammyError ? `${cause.error_code} ${cause.description}` : messageOf(cause)
      return truncate(oneLine(redact(text)), 200)
    },
  }
}

/** Telegram's error code, if it answered at all. */
export const codeOf = (error: unknown) => (error instanceof GrammyError ? error.error_code : undefined)

/** As long as Telegram asks for; otherwise twice as long after each failure. */
export function waitAfter(error: unknown, failures: number): number {
  const asked = error instanceof GrammyError ? error.parameters.retry_after : undefined
  return asked ? asked * 1000 : Math.min(500 * 2 ** failures, LONGEST_WAIT_MS)
}

/** grammy types its signals as those of a polyfill that its web build does not use. */
export function apiSignal(signal: AbortSignal) {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- see above
  return signal as Parameters<Api['getMe']>[0]
}
