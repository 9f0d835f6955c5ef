import { net } from 'electron'
import type { Env } from '#core/home/locate.ts'
import { isLoopback, proxyFor, systemFetch, urlOf } from '#core/home/network.ts'

/** Chromium knows the system's proxy settings, scripts included, and its certificates. */
export function desktopFetch(env: Env): typeof fetch {
  const throughNode = systemFetch(env)
  return (input, init) => {
    const url = urlOf(input)
    // Chromium would hold back a seventh stream to a local server. It also ignores a proxy variable's
    // password, and on most desktops the variable itself.
    if ((isLoopback(url) && url.startsWith('http:')) || proxyFor(url, env)) return throughNode(url, init)
    return net.fetch(url, { ...init, credentials: 'omit', cache: 'no-store' })
  }
}
