import { failure, Failure } from '#shared/problem.ts'
import type { Host } from '../home/host.ts'
import type { Endpoint } from './endpoint.ts'
import { connectionProblem } from './errors.ts'

/** The fetch for one endpoint. It follows no redirect, which could carry the key to another host. */
export function fetchFor(host: Host, endpoint: Endpoint): typeof fetch {
  return async (input, init) => {
    const response = await host.fetch(input, { ...init, redirect: 'manual' }).catch((error: unknown) => {
      throw init?.signal?.aborted ? error : new Failure(connectionProblem(error, endpoint))
    })
    if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
      await response.body?.cancel()
      throw failure('notModelServer', { url: endpoint.baseUrl })
    }
    return response
  }
}

/** Anthropic's address is written without its version; so, often, is a local server's. */
export function apiRoot({ protocol, baseUrl }: Endpoint): string {
  const lacksVersion =
    protocol === 'anthropic' ? !baseUrl.endsWith('/v1') : URL.parse(baseUrl)?.pathname === '/'
  return lacksVersion ? `${baseUrl}/v1` : baseUrl
}
