import { isIP, type LookupFunction } from 'node:net'
import { withUserConfig, type Profile, type Settings } from '#core/config'
import { proxyFor, readCapped, systemFetch } from '#core/platform'
import { LIMITS } from '#shared/lib'
import { deepestCause, failure, Failure, messageOf } from '#shared/problems'
import { permittedAddresses } from './addresses.ts'

const MAX_REDIRECTS = 10
const MAX_SECONDS = 45
const HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; Talaria)',
  accept: 'text/markdown, text/html;q=0.9, */*;q=0.8',
}

export interface WebAccess {
  profile: Profile
  settings: Settings
  signal: AbortSignal
}

export interface Download {
  /** After redirects. */
  url: URL
  contentType: string
  bytes: Buffer
}

/** A name that is looked up again could lead somewhere else. */
const pinnedTo =
  (addresses: string[]): LookupFunction =>
  (name, { all }, done) => {
    const [first] = addresses
    if (!first) done(new Error(`${name} was not found`), [])
    else if (all)
      done(
        null,
        addresses.map((address) => ({ address, family: isIP(address) })),
      )
    else done(null, first, isIP(first))
  }

async function request({ profile, settings, signal }: WebAccess, url: URL): Promise<Response> {
  const { env, systemProxy } = profile.host
  const lookup = pinnedTo(await permittedAddresses(profile, settings, url))
  const proxy = proxyFor(url.href, env) ? undefined : await systemProxy?.(url.href)
  return systemFetch({ ...env, ...(proxy && { all_proxy: proxy }) }, { lookup })(url, {
    headers: HEADERS,
    redirect: 'manual',
    signal,
  })
}

function webUrl(address: string, base?: URL): URL {
  const url = URL.parse(
    base || /^[a-z][\w+.-]*:(?!\d+(\/|$))/i.test(address) ? address : `https://${address}`,
    base?.href,
  )
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw failure('webAddressInvalid', { address })
  return url
}

/** Every address on the way is judged before anything is sent to it. */
export async function download(
  { profile, settings: given, signal: stop }: WebAccess,
  address: string,
): Promise<Download> {
  const settings = await withUserConfig(profile, given)
  // What the user forbids is in the file that cannot be read.
  if (settings.broken) throw new Failure(settings.broken)
  const signal = AbortSignal.any([stop, AbortSignal.timeout(MAX_SECONDS * 1000)])
  let url = webUrl(address.trim())
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const { ok, status, headers, body } = await request({ profile, settings, signal }, url)
      if (ok) {
        const bytes = await readCapped(body, LIMITS.attachmentBytes)
        if (bytes.length > LIMITS.attachmentBytes) throw failure('downloadTooLarge', { url: url.href })
        return { url, contentType: headers.get('content-type') ?? '', bytes }
      }
      await body?.cancel()
      const location = status < 400 && headers.get('location')
      if (!location) throw new Error(`HTTP ${status}`)
      url = webUrl(location, url)
    }
    throw new Error(`more than ${MAX_REDIRECTS} redirects`)
  } catch (error) {
    if (stop.aborted) throw failure('toolStopped')
    if (error instanceof Failure) throw error
    throw failure('pageUnreachable', {
      url: url.href,
      cause: signal.aborted ? `${MAX_SECONDS} s` : messageOf(deepestCause(error)),
    })
  }
}
