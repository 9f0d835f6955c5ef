import { parseDotenv, readText, type Env } from '#core/platform'
import type { Subsystem } from '#shared/changes'
import { isRecord, namesOf, textOf, valueAt } from '#shared/lib'
import type { MemoryTarget } from '#shared/memory'
import { attempt, problem, type Problem } from '#shared/problems'
import { CONFIG_DEFAULTS, countOf, intervalOf, switchOf } from './defaults.ts'
import { readConfigFile } from './file.ts'
import type { Profile } from './host.ts'
import { modelWarnings } from './model-warnings.ts'
import { configPath, envPath } from './paths.ts'
import { readAccounts, type SignIns } from './sign-ins.ts'
import { surfaceOf, type Surface } from './surfaces.ts'

/** A profile's config.yaml and .env at one moment, over the defaults. */
export interface Settings {
  /** config.yaml, with `${VAR}` expanded. */
  values: unknown
  /** .env over the process's environment. */
  env: Env
  signIns: SignIns
  memory: Record<MemoryTarget, { enabled: boolean; limit: number }>
  approval: Record<Subsystem, boolean>
  skills: {
    pinned: string[]
    disabled: string[]
    externalDirs: string[]
    createDir: string
    templateVars: boolean
    projectDiscovery: boolean
    trustedDirs: string[]
    /** Whether an agent's dangerous text is refused. */
    guarded: boolean
    /** The agent's changes to these always queue. */
    locked: string[]
  }
  /** Turns, and steps with tools, between background reviews. Zero is off. */
  nudge: Record<Subsystem, number>
  surface: Surface
  maxTurns: number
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

  const values = expandVariables(file?.ok ? file.value.values : {}, env)
  const surface = { ...surfaceOf(options.source ?? 'cli', values), toolsets: options.toolsets }
  const settings = interpret(values, path, surface.platform, warnings)
  // Without the user's config there is no telling whether they want to be asked.
  if (!file?.ok) settings.approval = { memory: true, skills: true }
  warnings.push(...modelWarnings(values, path))
  const accounts = await attempt(() => readAccounts(profile))
  if (!accounts.ok) warnings.push(accounts.problem)
  return {
    ...settings,
    signIns: { owner: { id: profile.id, dir: profile.dir }, accounts: accounts.ok ? accounts.value : {} },
    surface,
    ignoresFile: file === undefined,
    values,
    env,
    envBroken,
    warnings,
    broken: file?.ok === false ? file.problem : undefined,
  }
}

/** Where to read what the user forbids, which --ignore-user-config does not lift. */
export async function asWritten(profile: Profile, settings: Settings): Promise<Settings> {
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

function interpret(values: unknown, path: string, platform: string, warnings: Problem[]) {
  const at = (key: string) => valueAt(values, key.split('.')) ?? undefined

  function read<T>(key: string, parse: (value: unknown) => T | undefined, fallback: T): T {
    const written = at(key)
    const parsed = written === undefined ? fallback : parse(written)
    if (parsed !== undefined) return parsed
    warnings.push(
      problem('configValue', { path, key, value: JSON.stringify(written), used: String(fallback) }),
    )
    return fallback
  }
  const approval = (section: Subsystem) =>
    read(`${section}.write_approval`, switchOf, at(`${section}.write_mode`) === 'approve')

  for (const key of ['memory', 'skills', 'talaria']) {
    if (at(key) !== undefined && !isRecord(at(key)))
      warnings.push(problem('configNotASection', { path, key }))
  }
  const pinned = at('skills.auto_load')
  if (pinned !== undefined && pinned !== '' && !Array.isArray(pinned)) {
    warnings.push(problem('autoLoadNotAList', { path, names: namesOf(pinned).join(', ') }))
  }

  const { memory, skills, talaria } = CONFIG_DEFAULTS
  return {
    memory: {
      memory: {
        enabled: read('memory.memory_enabled', switchOf, memory.memory_enabled),
        limit: read('memory.memory_char_limit', countOf, memory.memory_char_limit),
      },
      user: {
        enabled: read('memory.user_profile_enabled', switchOf, memory.user_profile_enabled),
        limit: read('memory.user_char_limit', countOf, memory.user_char_limit),
      },
    },
    approval: { memory: approval('memory'), skills: approval('skills') },
    skills: {
      pinned: namesOf(pinned),
      disabled: [...namesOf(at('skills.disabled')), ...namesOf(at(`skills.platform_disabled.${platform}`))],
      externalDirs: namesOf(at('skills.external_dirs')),
      createDir: textOf(at('skills.create_dir')),
      templateVars: read('skills.template_vars', switchOf, skills.template_vars),
      projectDiscovery: read('skills.project_discovery', switchOf, skills.project_discovery),
      trustedDirs: namesOf(at('skills.trusted_project_dirs')),
      guarded: read('skills.guard_agent_created', switchOf, skills.guard_agent_created),
      locked: namesOf(at('talaria.locked_skills')),
    },
    nudge: {
      memory: read('memory.nudge_interval', intervalOf, memory.nudge_interval),
      skills: read('skills.creation_nudge_interval', intervalOf, skills.creation_nudge_interval),
    },
    maxTurns: read('talaria.max_turns', countOf, talaria.max_turns),
  }
}
