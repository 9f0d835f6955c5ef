import type { Settings } from '#core/config'
import { namesOf, textOf } from '#shared/lib'
import { Failure, failure, problem, type Problem } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'

export interface ApiConfig {
  host: string
  port: number
  key: string
  /** The web pages that may call it. */
  origins: string[]
  /** More names that it answers to. */
  hosts: string[]
  modelName: string
}

const SHORTEST_KEY = 16
export const DEFAULT_PORT = 8642

export function keyProblem(key: string): Problem | undefined {
  if (!key) return problem('apiKeyMissing')
  // An unexpanded `${NAME}` is guessable, and an expanded one would be another service's key.
  if (/[^ -~]|\$\{/.test(key)) return problem('apiKeyMalformed')
  return key.length < SHORTEST_KEY ? problem('apiKeyShort', { least: SHORTEST_KEY }) : undefined
}

/** Undefined if what is written is no port. */
export function portOf({ env }: Settings): number | undefined {
  const written = textOf(env.API_SERVER_PORT) || String(DEFAULT_PORT)
  return /^\d+$/.test(written) && Number(written) <= 65_535 ? Number(written) : undefined
}

export const hostOf = ({ env }: Settings) =>
  textOf(env.API_SERVER_HOST).replace(/^\[(.*)\]$/, '$1') || '127.0.0.1'

export const addressOf = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/v1`

/** As Hermes names it, so that a client's saved choice still holds. */
export const modelNameOf = (written: string, profile: string) =>
  written || (profile === DEFAULT_PROFILE ? 'hermes-agent' : profile)

export const runLimitOf = ({ config }: Settings) => config.gateway.api_server.max_concurrent_runs || Infinity

/** A browser sends an origin in lower case, with neither a path nor a default port. */
function asSent(origin: string): string {
  const url = URL.parse(origin)
  return url && url.origin !== 'null' ? url.origin : origin.replace(/\/$/, '')
}

export function configure(settings: Settings): ApiConfig {
  const { env, config } = settings
  const key = textOf(env.API_SERVER_KEY)
  const fault = keyProblem(key)
  if (fault) throw new Failure(fault)
  const port = portOf(settings)
  if (port === undefined) throw failure('apiPortInvalid', { value: textOf(env.API_SERVER_PORT) })
  return {
    key,
    port,
    host: hostOf(settings),
    origins: namesOf(textOf(env.API_SERVER_CORS_ORIGINS).split(',')).map(asSent),
    hosts: config.talaria.api.hosts,
    modelName: textOf(env.API_SERVER_MODEL_NAME),
  }
}
