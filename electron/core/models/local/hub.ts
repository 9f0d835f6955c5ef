// Talks to the model hub anonymously: no token or key is ever sent.
import type { Host } from '#core/config'
import { failure } from '#shared/problems'
import { spell, type Source } from './source.ts'

/** A file at one revision, with the size and checksum that the hub reports. */
export interface Pinned {
  commit: string
  bytes: number
  sha256: string
}

const MAX_REDIRECTS = 6

function addressOf({ hub, repo, path }: Source, revision: string): string {
  const escaped = path.split('/').map(encodeURIComponent).join('/')
  return `${hub}/${repo}/resolve/${encodeURIComponent(revision)}/${escaped}`
}

/** Follows redirects by hand, since the hub's redirect carries the checksum and the window's `fetch` stops there. */
async function follow(
  host: Host,
  start: string,
  { method, headers, signal }: { method: string; headers?: Record<string, string>; signal: AbortSignal },
  isEnough: (response: Response) => boolean = () => false,
): Promise<Response> {
  let url = start
  for (let hop = 0; hop < MAX_REDIRECTS; hop++) {
    const response = await host.fetch(url, {
      method,
      headers: { 'accept-encoding': 'identity', ...headers },
      redirect: 'manual',
      signal,
    })
    const location = response.status >= 300 && response.status < 400 && response.headers.get('location')
    if (!location || isEnough(response)) return response
    await response.body?.cancel()
    const next = new URL(location, url)
    if (next.protocol !== 'https:' && next.protocol !== new URL(url).protocol)
      throw failure('hubInsecure', { url: next.origin })
    url = next.href
  }
  throw new Error('too many redirects')
}

/** A `Failure` is final. Any other error is worth another try. */
async function refusal(response: Response, source: Source): Promise<Error> {
  await response.body?.cancel()
  const { status, headers } = response
  const about = { name: spell(source), hub: source.hub, status }
  // The hub answers 401 for a repository that does not exist, so as not to give private ones away.
  if (status === 404 || headers.get('x-error-code')?.endsWith('NotFound'))
    return failure('hubNotFound', about)
  return status >= 500 || status === 408 || status === 429
    ? new Error(`HTTP ${status}`)
    : failure('hubRefused', about)
}

const linksToFile = ({ headers }: Response) => headers.has('x-linked-etag')

export async function pin(host: Host, source: Source, signal: AbortSignal): Promise<Pinned> {
  const url = addressOf(source, source.revision)
  const response = await follow(host, url, { method: 'HEAD', signal }, linksToFile)
  if (response.status >= 400) throw await refusal(response, source)
  const header = (name: string) => response.headers.get(name) ?? ''
  // Only the hub names a commit. A storage server's ETag may look like a SHA-256 and be something else.
  const commit = header('x-repo-commit')
  const sha256 = (header('x-linked-etag') || header('etag')).replace(/^W\/|"/g, '').toLowerCase()
  const bytes = Number(header('x-linked-size') || (response.ok && header('content-length')))
  if (
    !/^[\da-f]{40,64}$/.test(commit) ||
    !/^[\da-f]{64}$/.test(sha256) ||
    !Number.isSafeInteger(bytes) ||
    bytes < 1
  )
    throw failure('hubUnverifiable', { name: spell(source), hub: source.hub })
  return { commit, bytes, sha256 }
}

/** The file from `offset` on, or from its start if the server ignores ranges. Each call gets a fresh signed link. */
export async function openFile(
  host: Host,
  source: Source,
  { commit }: Pinned,
  offset: number,
  signal: AbortSignal,
): Promise<{ start: number; body: AsyncIterable<Uint8Array> }> {
  const headers = offset > 0 ? { range: `bytes=${offset}-` } : undefined
  const response = await follow(host, addressOf(source, commit), { method: 'GET', headers, signal })
  if (!response.ok || !response.body) throw await refusal(response, source)
  const range = /^bytes (\d+)-/.exec(response.headers.get('content-range') ?? '')
  const start = response.status === 206 ? Number(range?.[1]) : 0
  if (start <= offset) return { start, body: response.body }
  await response.body.cancel()
  throw new Error('the server sent another part of the file')
}
