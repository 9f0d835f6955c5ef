import { collectIn, parseDotenv, readText, type Env } from '#core/platform'
import type { Subsystem } from '#shared/changes'
import { CONFIG, type Config } from '#shared/config'
import { isRecord, recordOf } from '#shared/lib'
import { attempt, Failure, problem, type Problem } from '#shared/problems'
import { warningOf, withDefaults } from '#shared/setting'
import { fallbackWarnings } from './fallback-entries.ts'
import { readConfigFile } from './file.ts'
import type { Profile } from './host.ts'
import { configPath, envPath } from './paths.ts'
import { readAccounts, type SignIns } from './sign-ins.ts'
import { surfaceOf, type Surface } from './surfaces.ts'

/** A profile's config.yaml and .env at one moment, over the defaults. */
export interface Settings {
  config: Config
  /** config.yaml with `${VAR}` expanded, including the keys that Talaria does not read. */
  written: unknown
  /** .env over the process's environment. */
  env: Env
  signIns: SignIns
  /** Whether the agent's writes wait for the user. */
  approval: Record<Subsystem, boolean>
  surface: Surface
  /** Under --ignore-user-config. */
  ignoresFile: boolean
  /** Why config.yaml could not be read. The defaults then stand in. */
  broken?: Problem
  /** Why .env could not be read. It is among the warnings too. */
  envBroken?: Problem
  warnings: Problem[]
}

export interface SettingsOptions {
  ignoreUserConfig?: boolean
  /** The surface that they are for. The default is the command line. */
  source?: string
  toolsets?: Surface['toolsets']
}

export async function loadSettings(profile: Profile, options: SettingsOptions = {}): Promise<Settings> {
  const warnings: Problem[] = []
  const path = configPath(profile)
  const { env, envBroken } = await loadEnv(profile, warnings)
  const file = options.ignoreUserConfig ? undefined : await attempt(() => readConfigFile(profile))
  if (file?.ok && file.value.encoding !== 'utf-8') warnings.push(problem('utf16', { path }))

  const written = expandVariables(file?.ok ? file.value.values : {}, env)
  const { value: config, faults } = withDefaults(CONFIG, written)
  warnings.push(...faults.map((fault) => warningOf(fault, path)), ...fallbackWarnings(config, path))
  // If config.yaml is unreadable or ignored, every write needs approval.
  const asks = (name: Subsystem) =>
    !file?.ok || (config[name].write_approval ?? config[name].write_mode === 'approve')
  const idleHooks = Object.entries(recordOf(config.hooks)).flatMap(([event, hooks]) =>
    event !== 'pre_tool_call' && Array.isArray(hooks) && hooks.length > 0 ? event : [],
  )
  if (idleHooks.length > 0) warnings.push(problem('hooksNotRun', { path, events: idleHooks.join(', ') }))
  const accounts = await readAccounts(profile).catch(collectIn(warnings, {}))
  return {
    config,
    written,
    approval: { memory: asks('memory'), skills: asks('skills') },
    signIns: { owner: { id: profile.id, dir: profile.dir }, accounts },
    surface: { ...surfaceOf(options.source ?? 'cli', config), toolsets: options.toolsets },
    ignoresFile: file === undefined,
    env,
    envBroken,
    warnings,
    broken: file?.ok === false ? file.problem : undefined,
  }
}

/** For work that must not run on the defaults: it throws if config.yaml cannot be read. */
export async function loadValidSettings(profile: Profile, options?: SettingsOptions): Promise<Settings> {
  const settings = await loadSettings(profile, options)
  if (settings.broken) throw new Failure(settings.broken)
  return settings
}

/** Settings with the user's restrictions, which --ignore-user-config does not lift. */
export async function withUserConfig(profile: Profile, settings: Settings): Promise<Settings> {
  return settings.ignoresFile ? loadSettings(profile) : settings
}

async function loadEnv(profile: Profile, warnings: Problem[]): Promise<Pick<Settings, 'env' | 'envBroken'>> {
  const path = envPath(profile)
  const file = await attempt(() => readText(path))
  if (!file.ok) warnings.push(file.problem)
  const { values, firstBadLine } = parseDotenv((file.ok && file.value?.text) || '')
  if (firstBadLine) warnings.push(problem('envSyntax', { path, line: firstBadLine }))

  const env = { ...profile.host.env }
  for (const [name, value] of Object.entries(values)) env[name] = expandText(value, env)
  return { env, envBroken: file.ok ? undefined : file.problem }
}

function expandText(text: string, env: Env): string {
  return text.replace(
    /\$\{(\w+)\}/g,
    (written, name: string) => (Object.hasOwn(env, name) ? env[name] : undefined) ?? written,
  )
}

function expandVariables(value: unknown, env: Env): unknown {
  if (typeof value === 'string') return expandText(value, env)
  if (Array.isArray(value)) return value.map((item) => expandVariables(item, env))
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expandVariables(item, env)]))
}
