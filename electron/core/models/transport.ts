// The one way to a model's server. The key is added here, so no library holds it or can send it elsewhere.
import type { Host } from '#core/config'
import { urlOf } from '#core/platform'
import { CHATGPT } from '#shared/models'
import { failure, Failure } from '#shared/problems'
import { originOf, ownerOf } from './addresses.ts'
import type { Endpoint } from './endpoint.ts'
import { connectionProblem, type Refusal } from './errors.ts'

export const USER_AGENT = 'Talaria'

/** The SDKs also add headers from the process's environment, which are meant for one provider and may hold keys. */
const PROTOCOL_HEADERS =
  /^(accept|content-type|anthropic-(version|beta)|(x-)?session-(id|affinity)|x-(affinity|client-request-id|opencode-\w+))$/

function keyHeader({ key, protocol, baseUrl, provider }: Endpoint): Record<string, string> {
  if (!key) return {}
  if (protocol === 'gemini' || protocol === 'vertex') return { 'x-goog-api-key': key.value }
  if (protocol === 'azure') return { 'api-key': key.value }
  const takesBearer = key.name === 'ANTHROPIC_TOKEN' || (ownerOf(baseUrl) ?? provider).wantsBearer
  return protocol === 'anthropic' && !takesBearer
    ? { 'x-api-key': key.value }
    : { authorization: `Bearer ${key.value}` }
}

function headersFor(endpoint: Endpoint, given: RequestInit['headers']): Headers {
  const signsItself = endpoint.cloud && !endpoint.key
  const kept = [...new Headers(given)].filter(
    ([name]) =>
      PROTOCOL_HEADERS.test(name) || (signsItself && /^(authorization|x-goog-user-project)$/.test(name)),
  )
  const headers = new Headers([...kept, ['user-agent', USER_AGENT]])
  for (const [name, value] of Object.entries({ ...keyHeader(endpoint), ...endpoint.headers }))
    headers.set(name, value)
  return headers
}

/** A ChatGPT token lasts an hour. With `isRejected`, it is renewed whatever the clock says. */
async function withLiveToken(host: Host, endpoint: Endpoint, isRejected = false): Promise<Endpoint> {
  const { key, provider } = endpoint
  if (provider !== CHATGPT || !key?.signIns) return endpoint
  const { liveToken } = await import('./sign-in/chatgpt.ts')
  const value = await liveToken({ ...key.signIns.owner, host }, isRejected ? key.value : undefined)
  return { ...endpoint, key: { ...key, value } }
}

/** It follows no redirect, which could carry the key to another host. */
export function fetchFor(host: Host, endpoint: Endpoint): typeof fetch {
  return async (input, init) => {
    const url = urlOf(input)
    if (originOf(url) !== originOf(endpoint.baseUrl))
      throw failure('cloudAddressForeign', { url: originOf(url) ?? '', provider: endpoint.provider.name })
    const send = (signed: Endpoint) =>
      host
        .fetch(url, { ...init, headers: headersFor(signed, init?.headers), redirect: 'manual' })
        .catch((error: unknown) => {
          throw init?.signal?.aborted ? error : new Failure(connectionProblem(error, signed))
        })

    const signed = await withLiveToken(host, endpoint)
    let response = await send(signed)
    if (response.status === 401 && endpoint.provider === CHATGPT) {
      await response.body?.cancel()
      response = await send(await withLiveToken(host, signed, true))
    }
    if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
      await response.body?.cancel()
      throw failure('notModelServer', { url: endpoint.baseUrl })
    }
    return response
  }
}

export async function refusalIn(response: Response): Promise<Refusal> {
  const { status, statusText, headers } = response
  return { status, headers: Object.fromEntries(headers), body: (await response.text()) || statusText }
}
