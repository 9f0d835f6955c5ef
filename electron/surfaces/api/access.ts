// Who may call: by which name, from which page, with which key.
import { createHash, timingSafeEqual } from 'node:crypto'
import { BlockList, isIP } from 'node:net'
import { hostname } from 'node:os'
import type { MiddlewareHandler } from 'hono'
import { problem } from '#shared/problems'
import type { ApiConfig } from './config.ts'
import { ApiError } from './errors.ts'

/** Containers reach their host's loopback by the last two. No public name server can answer for any. */
const LOCAL_NAMES = ['localhost', 'host.docker.internal', 'host.containers.internal']

const LOOPBACK = new BlockList()
LOOPBACK.addSubnet('127.0.0.0', 8)
LOOPBACK.addAddress('::1', 'ipv6')

export const isLoopbackAddress = (address: string) =>
  isIP(address) !== 0 && LOOPBACK.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4')

const nameIn = (host: string) => URL.parse(`http://${host}`)?.hostname.replace(/^\[|\]$|\.$/g, '') ?? ''

/** Guards against DNS rebinding, where the browser sends the attacker's host name. */
export function checkHost({ host, hosts }: ApiConfig, isExposed: boolean): MiddlewareHandler {
  const machine = isExposed ? [hostname(), `${hostname().split('.')[0]}.local`] : []
  const names = new Set([...LOCAL_NAMES, ...machine, host, ...hosts].map(nameIn).filter(Boolean))
  return (c, next) => {
    const name = nameIn(c.req.header('host') ?? '')
    if (names.has(name) || (isExposed ? isIP(name) : isLoopbackAddress(name))) return next()
    throw new ApiError(403, problem('apiHostRefused', { name }))
  }
}

export function checkOrigin({ origins }: ApiConfig): MiddlewareHandler {
  return (c, next) => {
    const origin = c.req.header('origin')
    if (origin === undefined || origins.includes('*') || origins.includes(origin)) return next()
    throw new ApiError(403, problem('apiOriginRefused', { origin }))
  }
}

/** Comparing digests, which have one length, keeps the comparison constant-time. */
const digest = (text: string) => createHash('sha256').update(text).digest()

export function checkKey({ key }: ApiConfig): MiddlewareHandler {
  const wanted = digest(key)
  return (c, next) => {
    const given = /^Bearer +(.*)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? ''
    if (timingSafeEqual(digest(given), wanted)) return next()
    throw new ApiError(401, problem('apiUnauthorized'))
  }
}
