import { randomBytes } from 'node:crypto'
import type { Prefix, Session } from '#shared/chat.ts'
import type { ModelChoice } from '#shared/model-setup.ts'
import { catchUp } from '../changes/history.ts'
import { acceptedHashes } from '../changes/record/history.ts'
import { switchOf } from '../home/config-defaults.ts'
import type { Profile } from '../home/host.ts'
import { workspaceDir } from '../home/paths.ts'
import type { Settings } from '../home/settings.ts'
import { gatherParts } from '../prompt/gather.ts'
import { freeze } from '../prompt/prefix.ts'
import { insertSession } from '../sessions/store.ts'
import { defineTools } from '../tools/registry.ts'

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
}

/** As Hermes's: 20261225_093000_1a2b3c, in local time. */
export function newSessionId(now: number): string {
  const local = new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString()
  return `${local.slice(0, 19).replace(/[-:]/g, '').replace('T', '_')}_${randomBytes(3).toString('hex')}`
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
    accepted: await acceptedHashes(profile).catch(() => []),
  })
  return { prefix: freeze(parts, defineTools({ memoryTargets }, settings)), opening }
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
