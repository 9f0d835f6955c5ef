import { envPath, isSecretName, mayBeSecret, type Profile, type Settings } from '#core/config'
import { parseDotenv, readText, type Env } from '#core/platform'
import { skillVariables } from '#core/skills'
import { isRecord } from '#shared/lib'
import { PROVIDERS } from '#shared/models'
import { logged } from '#shared/problems'
import { searchPath } from './shell.ts'

/**
 * BASH_ENV names a file that may set keys again, the next turns any Electron app into Node, and Git refuses
 * to run with the last once GIT_CONFIG_KEY_0 is gone.
 */
const UNWANTED = /^(BASH_ENV|ELECTRON_RUN_AS_NODE|GIT_CONFIG_(COUNT|VALUE_\d+))$/
/** A setting such as REDACT_SECRETS=true must not take every other `true` with it. */
const SHORTEST_KEY = 8
/** A .env that repeats one of these does not make it a secret. */
const ESSENTIAL = /^(PATH|HOME|USERPROFILE|SYSTEMROOT|SHELL|LANG|TZ|TMPDIR|TEMP)$/i

/** The keys that config.yaml holds, and the names of the variables that it takes keys from. */
function keysIn(value: unknown, name = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => keysIn(item, name))
  if (isRecord(value)) return Object.entries(value).flatMap(([key, item]) => keysIn(item, key))
  return typeof value === 'string' && value && isSecretName(name) ? [value] : []
}

/** As in Hermes, no list can hand a model's key to a command. */
function passedThrough({ config, env }: Settings): Env {
  const names = config.terminal.env_passthrough.filter(
    (name) => !PROVIDERS.some(({ keyNames }) => keyNames.includes(name)),
  )
  return Object.fromEntries(names.map((name) => [name, env[name]]))
}

/** The process's own variables, less every one that is or may be a key. */
export async function toolEnvironment(profile: Profile, settings: Settings, sessionId: string): Promise<Env> {
  const { host } = profile
  const dotenv = parseDotenv(
    (await readText(envPath(profile)).catch(logged('reading .env', null)))?.text ?? '',
  ).values
  const keys = [...keysIn(settings.written), ...keysIn(dotenv)]
  const names = [...Object.keys(dotenv), ...keys, ...PROVIDERS.flatMap(({ keyNames }) => keyNames)]
  const isSecret = (name: string, value = '') =>
    names.includes(name) ||
    UNWANTED.test(name) ||
    (value.length >= SHORTEST_KEY && keys.includes(value)) ||
    mayBeSecret(name, value)

  const env = {
    ...Object.fromEntries(
      Object.entries(host.env).filter(([name, value]) => ESSENTIAL.test(name) || !isSecret(name, value)),
    ),
    ...passedThrough(settings),
    ...(await skillVariables(profile, settings, sessionId)),
    TALARIA_AGENT: '1',
    HERMES_SESSION_ID: sessionId,
    HERMES_HOME: profile.dir,
  }
  return host.platform === 'win32' ? env : { ...env, PATH: await searchPath(host, env) }
}
