// Which addresses the agent may read. A page can tell it to fetch anything, so the user's own network is closed.
import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { domainToASCII } from 'node:url'
import type { Profile, Settings } from '#core/config'
import { expandPath, globMatcher, isNearby, readText } from '#core/platform'
import { switchOf } from '#shared/lib'
import { failure, logged } from '#shared/problems'

/** Clouds hand out credentials at these, and at link-local addresses, so no setting opens them. */
const METADATA = ['100.100.100.200', 'fd00:ec2::254']

export async function reachOf(address: string): Promise<'public' | 'private' | 'never'> {
  const { default: ipaddr } = await import('ipaddr.js')
  const parsed = ipaddr.process(address)
  // An IPv6-only network reaches IPv4 through a prefix, behind which any address can hide.
  const meant = parsed.range() === 'rfc6052' ? ipaddr.fromByteArray(parsed.toByteArray().slice(-4)) : parsed
  if (meant.range() === 'linkLocal' || METADATA.includes(meant.toString())) return 'never'
  return meant.range() === 'unicast' ? 'public' : 'private'
}

const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$|\.$/g, '')

/** A list that cannot be read throws, since it may forbid this very site. */
export async function blockedSites(
  { dir, host }: Profile,
  { config, env }: Settings,
): Promise<(url: URL) => boolean> {
  const { enabled, domains, shared_files } = config.security.website_blocklist
  const written = enabled ? [...domains] : []
  for (const name of enabled ? shared_files : []) {
    const path = resolve(dir, expandPath(name, env, host.userHome, host.platform))
    const file = await readText(path)
    if (!file) throw failure('pathMissing', { path })
    written.push(...file.text.split(/\r\n?|\n/))
  }
  const rules = written
    .map((rule) => rule.trim().replace(/^(\w+:\/\/)?(www\.)?|\.?([\s/#:].*)?$/g, ''))
    .filter(Boolean)
    .map((rule) => domainToASCII(rule) || rule)
    .flatMap((rule) => [rule, `*.${rule}`].map((glob) => globMatcher(glob)))
  return (url) => rules.some((matches) => matches(hostOf(url)))
}

/** Throws unless the agent may read there. Resolves to the addresses that were judged, which are none for an unknown name. */
export async function permittedAddresses(profile: Profile, settings: Settings, url: URL): Promise<string[]> {
  const host = hostOf(url)
  if ((await blockedSites(profile, settings))(url)) throw failure('siteBlocked', { host })
  const isLocalName = /(^|\.)localhost$/.test(host)
  // Behind a proxy, only the proxy may know the name.
  const addresses = isIP(host)
    ? [host]
    : isLocalName
      ? ['127.0.0.1', '::1']
      : await profile.host.resolveName(host).catch(logged('looking up a name', []))
  const reaches = await Promise.all(addresses.map(reachOf))
  if (reaches.includes('never')) throw failure('addressForbidden', { host })
  const isOpen =
    switchOf(settings.env.HERMES_ALLOW_PRIVATE_URLS) ?? settings.config.security.allow_private_urls
  const isPrivate = reaches.includes('private') || (addresses.length === 0 && isNearby(url.href))
  if (isPrivate && !isOpen) throw failure('addressPrivate', { host })
  return addresses
}
