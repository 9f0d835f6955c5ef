// A model hub on loopback, as Hugging Face behaves: the hub names a file's revision, size and SHA-256 on a
// redirect, and a second server, with an ETag of its own, gives the bytes and ranges of them.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'

const digest = (kind, data) => createHash(kind).update(data).digest('hex')

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = server.address()
  return {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`,
    close: () => server.close().closeAllConnections(),
  }
}

interface Fault {
  status?: number
  ignoresRange?: boolean
  /** Other bytes than the hub vouches for. */
  body?: Buffer
  /** Sends this many bytes. Then it waits for `hold`, or without one drops the line. */
  after?: number
  hold?: Promise<unknown>
}

export async function startHub() {
  const revisions = new Map()
  const blobs = new Map()
  const faults: Fault[] = []
  const requests: { method; url; headers }[] = []
  const ranges: (string | undefined)[] = []

  const storage = await listen(async ({ method, url, headers }, response) => {
    requests.push({ method, url, headers })
    ranges.push(headers.range)
    const fault = faults.shift() ?? {}
    const { status, ignoresRange, after, hold, body = blobs.get(url.slice(1, 65)) } = fault
    if (status) return response.writeHead(status).end()
    const start = ignoresRange ? 0 : Number(/^bytes=(\d+)-$/.exec(headers.range ?? '')?.[1] ?? 0)
    if (start >= body.length) return response.writeHead(416).end()
    const rest = body.subarray(start)
    response.writeHead(start > 0 ? 206 : 200, {
      etag: `"${digest('sha256', url)}"`,
      'content-length': rest.length,
      ...(start > 0 && { 'content-range': `bytes ${start}-${body.length - 1}/${body.length}` }),
    })
    if (after === undefined) return response.end(rest)
    await new Promise((sent) => response.write(rest.subarray(0, after), sent))
    if (!hold) return setTimeout(() => response.destroy(), 40)
    await hold
    return response.end(rest.subarray(after))
  })

  const hub = await listen(({ method, url, headers }, response) => {
    requests.push({ method, url, headers })
    const [, repo, revision, path] = /^\/([^/]+\/[^/]+)\/resolve\/([^/]+)\/(.+)$/.exec(url) ?? []
    const found = revisions.get(`${repo}/${decodeURIComponent(path ?? '')}@${revision}`)
    if (found) response.writeHead(found.status, found.headers).end()
    else if ([...revisions.keys()].some((key) => key.startsWith(`${repo}/`)))
      response.writeHead(404, { 'x-error-code': 'EntryNotFound' }).end()
    else response.writeHead(401, { 'x-error-code': 'RepoNotFound' }).end()
  })

  return {
    url: hub.url,
    requests,
    /** The Range header of each request for bytes. */
    ranges,
    /** Publishes `owner/repo/file` as a new commit. A header given as undefined is left out. */
    publish(name, bytes, { status = 302, headers = {} } = {}) {
      const [commit, sha256] = [digest('sha1', bytes), digest('sha256', bytes)]
      const all = {
        location: `${storage.url}/${sha256}?Signature=x`,
        'x-repo-commit': commit,
        'x-linked-etag': `"${sha256}"`,
        'x-linked-size': bytes.length,
        ...headers,
      }
      blobs.set(sha256, bytes)
      for (const revision of ['main', commit])
        revisions.set(`${name}@${revision}`, { status, headers: JSON.parse(JSON.stringify(all)) })
      return { commit, sha256 }
    },
    /** How the next requests for bytes go wrong, one each. */
    fail: (...next: Fault[]) => void faults.push(...next),
    close() {
      hub.close()
      storage.close()
    },
  }
}
