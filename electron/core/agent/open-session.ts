import { acceptedHashes, catchUp } from '#core/changes'
import { defaultFolder, isOffered, type Profile, type Settings } from '#core/config'
import { endpointFor, seesImages, type Endpoint } from '#core/models'
import { freeze, gatherParts } from '#core/prompt'
import { offerCatalog } from '#core/recall'
import { insertSession, newSessionId } from '#core/sessions'
import { arrivedTools, defineTools, offerServers, SessionRuntime, TOOLS } from '#core/tools'
import type { Prefix, Session } from '#shared/chat'
import { switchOf } from '#shared/lib'
import { splitMcpName } from '#shared/mcp'
import type { ModelChoice } from '#shared/models'
import { attempt, logged } from '#shared/problems'

export interface SessionOptions {
  /** The surface that opens it. */
  source: string
  id?: string
  /** The working folder. Without one, it is the profile's `workspace`. */
  cwd?: string
  choice?: ModelChoice
  title?: string
  skills?: readonly string[]
  ignoreRules?: boolean
  /** The model that it starts on, if that is not the profile's or `choice`. */
  endpoint?: Endpoint
  /** With these two, MCP servers are started for their tools. Otherwise each is taken as it last ran. */
  runtime?: SessionRuntime
  signal?: AbortSignal
}

export function ignoresRules(settings: Settings, flag?: boolean): boolean {
  return flag === true || switchOf(settings.env.HERMES_IGNORE_RULES) === true
}

/** Where no model is set up yet, the prefix is that of a capable one. */
async function modelFacts(
  settings: Settings,
  { endpoint, choice }: Pick<SessionOptions, 'endpoint' | 'choice'>,
) {
  const found = await attempt(() => endpoint ?? endpointFor(settings, choice))
  const { model, base_url } = settings.config.auxiliary.vision
  return {
    isBuiltIn: found.ok && Boolean(found.value.local),
    seesImages: Boolean(model || base_url) || !found.ok || (await seesImages(found.value)),
  }
}

/** The prefix that a session would get if it opened now. Nothing is stored. */
export async function draftPrefix(
  profile: Profile,
  settings: Settings,
  options: Omit<SessionOptions, 'source'> = {},
) {
  const { runtime, signal } = options
  const arrived = runtime && arrivedTools(runtime)
  const cwd = options.cwd ?? defaultFolder(profile, settings)
  const model = await modelFacts(settings, options)
  const { isBuiltIn } = model
  // Under another backend the tools stay listed, so that their refusal tells the user why.
  const own = [...TOOLS, ...(arrived?.values() ?? [])].filter(
    (tool) => isOffered(tool, settings) && !splitMcpName(tool.name),
  )
  const { parts, memoryTargets, catalog, ...opening } = await gatherParts(profile, settings, {
    ignoreRules: ignoresRules(settings, options.ignoreRules),
    cwd,
    skills: options.skills ?? [],
    accepted: await acceptedHashes(profile).catch(logged('reading the trusted entries', [])),
  })
  const { tools, unlistedServers, warnings } = await offerServers(
    { profile, settings, cwd },
    isBuiltIn,
    runtime && signal && { runtime, signal },
  )
  if (runtime) await offerCatalog({ profile, settings, cwd }, catalog)
  for (const tool of tools) arrived?.set(tool.name, tool)
  const definitions = defineTools([...own, ...tools], { settings, memoryTargets, unlistedServers, ...model })
  return {
    prefix: freeze(parts, definitions),
    opening: { ...opening, warnings: [...opening.warnings, ...warnings] },
  }
}

/** The one way to open a session, on every surface. */
export async function openSession(
  profile: Profile,
  settings: Settings,
  options: SessionOptions,
  /** Sees the prefix before it is stored, and throws to refuse it. */
  vet?: (prefix: Prefix) => Promise<void>,
): Promise<Session> {
  if (!ignoresRules(settings, options.ignoreRules)) await catchUp(profile, 'memory')
  const at = profile.host.now()
  const draft = await draftPrefix(profile, settings, options)
  await vet?.(draft.prefix)
  return insertSession(profile, {
    id: options.id ?? newSessionId(at),
    source: options.source,
    choice: options.choice,
    title: options.title,
    at,
    ...draft,
  })
}
