// Where each provider lives, and which stored key belongs to an address.
import type { Settings } from '#core/config'
import { plainHttpUrl, type Env } from '#core/platform'
import { textOf } from '#shared/lib'
import { PROVIDERS, type Provider } from '#shared/models'
import { failure } from '#shared/problems'
import { cloudAddress } from './cloud.ts'

export interface Key {
  /** The variable, setting or account that it came from. */
  name: string
  value: string
}

export const originOf = (url: string) => URL.parse(url)?.origin

export const isSameAddress = (one: string, other: string) =>
  one.replace(/\/+$/, '') === other.replace(/\/+$/, '')

/** The hosted provider that an address belongs to. Where two share a host, the path decides. */
export function ownerOf(url: string): Provider | undefined {
  const origin = originOf(url)
  const owners = PROVIDERS.filter(({ local, baseUrl }) => !local && origin && originOf(baseUrl) === origin)
  return owners.find(({ baseUrl }) => url.startsWith(baseUrl)) ?? owners[0]
}

export function addressOf(provider: Provider, settings: Settings): string {
  const { urlName, baseUrl } = provider
  return (urlName && settings.env[urlName]?.trim()) || baseUrl || cloudAddress(provider, settings)
}

export function cleanUrl(url: string): string {
  if (!plainHttpUrl(url)) {
    // The credentials and the query may hold a secret, so both are masked.
    throw failure('urlInvalid', { url: url.replace(/^(\w+:\/\/)?.*@/, '$1…@').replace(/\?.*/, '?…') })
  }
  return url
    .trim()
    .replace(/\/+$/, '')
    .replace(/\/(chat\/completions|responses)$/, '')
}

/** A variable that is not set stays as written, and is no key. */
export const keyText = (written: unknown) => textOf(written).replace(/^\$\{\w+\}$/, '')

export function keyOf({ keyNames }: Pick<Provider, 'keyNames'>, env: Env): Key | undefined {
  return keyNames.map((name) => ({ name, value: keyText(env[name]) })).find(({ value }) => value)
}

/** The key of whichever provider lives at an address, by default or by its `…_BASE_URL`. */
export function keyFor(url: string, settings: Settings): Key | undefined {
  return PROVIDERS.filter(
    (provider) => originOf(addressOf(provider, settings)) === originOf(url) || ownerOf(url) === provider,
  )
    .map((provider) => keyOf(provider, settings.env))
    .find(Boolean)
}

/**
 * As in Hermes, api.groq.com gets GROQ_API_KEY. Other subdomains get none, since a hosting service rents those
 * out, and a listed provider's key stays with that provider's own host.
 */
export function vendorKey(url: string, env: Env): Key | undefined {
  const vendor = /^https:\/\/(?:api\.)?([a-z][a-z\d-]*)\.[a-z]+$/.exec(originOf(url) ?? '')?.[1]
  const name = vendor && `${vendor.toUpperCase().replaceAll('-', '_')}_API_KEY`
  if (!name || PROVIDERS.some(({ keyNames }) => keyNames.includes(name))) return undefined
  return keyOf({ keyNames: [name] }, env)
}
