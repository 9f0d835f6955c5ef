import { acceptedHashes, catchUp } from '#core/changes'
import { isOffered, workspaceDir, type Profile, type Settings } from '#core/config'
import { freeze, gatherParts } from '#core/prompt'
import { insertSession, newSessionId } from '#core/sessions'
import { defineTools, SessionRuntime, toolsOf } from '#core/tools'
import type { Prefix, Session } from '#shared/chat'
import { switchOf } from '#shared/lib'
import type { ModelChoice } from '#shared/models'
import { logged } from '#shared/problems'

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
  runtime?: SessionRuntime
}

export function ignoresRules(settings: Settings, flag?: boolean): boolean {
  return flag === true || switchOf(settings.env.HERMES_IGNORE_RULES) === true
}

/** The prefix that a session would get if it opened now. Nothing is stored. */
export async function draftPrefix(
  profile: Profile,
  settings: Settings,
  options: Omit<SessionOptions, 'source'> = {},
) {
  const { parts, memoryTargets, ...opening } = await gatherParts(profile, settings, {
    ignoreRules: ignoresRules(settings, options.ignoreRules),
    cwd: options.cwd ?? workspaceDir(profile),
    skills: options.skills ?? [],
    accepted: await acceptedHashes(profile).catch(logged('reading the trusted entries', [])),
  })
  // Under another backend the tools stay listed, so that their refusal tells the user why.
  const tools = toolsOf(options.runtime).filter((tool) => isOffered(tool, settings))
  return { prefix: freeze(parts, defineTools(tools, { memoryTargets })), opening }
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
