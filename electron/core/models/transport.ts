import { failure, Failure } from '#shared/problem.ts'
import type { Host } from '../home/host.ts'
import { ownerOf, type Endpoint } from './endpoint.ts'
import { connectionProblem } from './errors.ts'

/** The fetch for one endpoint. It follows no redirect, which could carry the key to another host. */
export function fetchFor(host: Host, endpoint: Endpoint, onBytes?: () => void): typeof fetch {
  return async (input, init) => {
    const response = await host.fetch(input, { ...init, redirect: 'manual' }).catch((error: unknown) => {
      throw init?.signal?.aborted ? error : new Failure(connectionProblem(error, endpoint))
    })
    if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
      await response.body?.cancel()
      throw failure('notModelServer', { url: endpoint.baseUrl })
    }
    // Piped under the signal, the body ends at a stop whichever network stack it comes from.
    const watched = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onBytes?.()
        controller.enqueue(chunk)
      },
    })
    const { status, statusText, headers } = response
    const body = response.body?.pipeThrough(watched, { signal: init?.signal ?? undefined })
    return new Response(body, { status, statusText, headers: [...headers] })
  }
}

/** Whether Anthropic's protocol carries this key as a bearer token. */
export function takesBearer({ key, baseUrl, provider }: Endpoint): boolean {
  return (
    key !== undefined &&
    (key.name === 'ANTHROPIC_TOKEN' || (ownerOf(baseUrl) ?? provider).wantsBearer === true)
  )
}

/** Anthropic's address is written without its version; so, often, is a local server's. */
export function apiRoot({ protocol, baseUrl }: Endpoint): string {
  if (protocol === 'gemini') return /\/v\d\w*$/.test(baseUrl) ? baseUrl : `${baseUrl}/v1beta`
  const lacksVersion =
    protocol === 'anthropic' ? !baseUrl.endsWith('/v1') : URL.parse(baseUrl)?.pathname === '/'
  return lacksVersion ? `${baseUrl}/v1` : baseUrl
}
