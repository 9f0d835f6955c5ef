// Decides whether a command may run, and how closely it is fenced, asking the user where the settings say so.
import { basename } from 'node:path'
import { SECRET_NAMES, withUserConfig, type Profile } from '#core/config'
import { realOrSame } from '#core/platform'
import { oneLine, truncate } from '#shared/lib'
import { PERMISSIONS, type Permission, type Protection } from '#shared/permissions'
import { failure, phrase, type Phrase } from '#shared/problems'
import { consult, policyIn, tooDangerous } from './ask.ts'
import {
  denyingRule,
  freeFolderAround,
  isAllowed,
  prefixOf,
  setFree,
  setListed,
  WILDCARD,
} from './command-lists.ts'
import type { CallContext } from './context.ts'
import { dangerOf, type Danger } from './dangerous.ts'
import { pathIn } from './folder.ts'
import { findSecrets } from './guard.ts'
import { parseCommandLine, type CommandPart, type ParsedCommand } from './parse-command.ts'
import { protectionOf } from './protection.ts'
import { partsThatAct } from './read-only.ts'
import { sendingPart } from './sending.ts'

export interface CommandRequest {
  command: ParsedCommand
  cwd: string
  protection: Protection
  /** The model asks for it to run without the fence. */
  wantsOut: boolean
}

export interface Leave {
  protection: Protection
  /** The only folder of the user's that it may write in. */
  freeFolder?: string
}

const brief = (text: string) => truncate(oneLine(text), 120)

/** The patterns know a home only by its usual names. */
async function namesKeys(
  profile: Profile,
  { parts }: ParsedCommand,
  cwd: string,
): Promise<Danger | undefined> {
  const names = SECRET_NAMES.map((name) => basename(name))
  for (const { words, files, text } of parts) {
    for (const word of [...words, ...files].filter((named) => names.includes(basename(named)))) {
      const path = await realOrSame(pathIn(profile, cwd, word.replace(/^[^/]*[@=]/, '')))
      if (await (await findSecrets(profile)).includes(path))
        return { kind: phrase('dangerOwnFiles'), part: text }
    }
  }
  return undefined
}

/** The parts that neither the mode nor the user's list allows. */
async function unallowedParts(
  { profile, settings, workspace }: CallContext,
  { command, cwd }: CommandRequest,
  isRisky: boolean,
) {
  const { mode, allowed } = policyIn(settings)
  // A glob is too broad to stand for the user's consent to something risky.
  const unlisted = (part: CommandPart) => !isAllowed(allowed, part, { globs: !isRisky })
  return (mode === 'smart' ? await partsThatAct(profile, command, workspace.cwd, cwd) : command.parts).filter(
    unlisted,
  )
}

/** Throws unless the command may run. */
export async function permitCommand(context: CallContext, request: CommandRequest): Promise<Leave> {
  const { profile, settings, workspace } = context
  const { command, cwd, protection } = request
  const policy = policyIn(settings)
  const rule = denyingRule(policyIn(await withUserConfig(profile, settings)).denied, command)
  if (rule !== undefined) throw failure('commandForbidden', { rule })

  const hasFence = protection !== 'watched'
  const danger = dangerOf(command) ?? (await namesKeys(profile, command, cwd))
  const sending = sendingPart(command)
  const freeFolder = await freeFolderAround(profile, settings, hasFence ? workspace.cwd : cwd, hasFence)
  const warning = danger && phrase('askDangerous', { danger: danger.kind, part: brief(danger.part) })
  const about = { kind: 'command', command: command.text, cwd, protection, danger: warning } as const

  if (request.wantsOut && hasFence) {
    if (!workspace.ask) throw failure('outsideNeedsUser')
    await consult(context, { ...about, why: phrase('askOutside'), offers: ['once', 'deny'] })
    return { protection: 'watched' }
  }
  const unasked = { protection, freeFolder: sending ? undefined : freeFolder }
  if (workspace.yolo || policy.mode === 'off' || (freeFolder && !danger && !sending)) return unasked

  const unallowed = await unallowedParts(context, request, Boolean(danger ?? sending))
  const isJudged = command.isUnderstood && !command.runsInBackground
  if (isJudged && unallowed.length === 0 && (!danger || policy.allowed.includes(command.text)))
    return { protection }
  if (!workspace.ask) {
    if (danger && !policy.unattended) throw tooDangerous(settings, danger.kind)
    return unasked
  }

  const canList = isJudged && !danger && unallowed.every(({ files }) => files.length === 0)
  const exact =
    canList && unallowed.every(({ text, isLiteral }) => isLiteral && !WILDCARD.test(text))
      ? unallowed.map(({ text }) => text)
      : []
  const found = canList && !sending ? unallowed.map(prefixOf) : []
  const prefixes = found.includes(undefined)
    ? []
    : [...new Set(found.filter((prefix) => prefix !== undefined))]
  const offered: Record<Permission, unknown> = {
    once: true,
    session: !danger,
    always: exact.length,
    deny: true,
    prefix: prefixes.length,
    freely: !freeFolder && !danger && !sending,
  }
  const answer = await consult(context, {
    ...about,
    why: danger && !sending ? undefined : whyAsked(policy.mode, unallowed, sending),
    offers: PERMISSIONS.filter((permission) => offered[permission]),
    prefixes,
    folder: workspace.cwd,
  })
  if (answer === 'always' || answer === 'prefix')
    await setListed(profile, 'allowed', answer === 'always' ? exact : prefixes, true)
  if (answer !== 'freely') return { protection }
  await setFree(profile, workspace.cwd, hasFence)
  return { protection, freeFolder: await realOrSame(workspace.cwd) }
}

function whyAsked(mode: string, [first]: CommandPart[], sending?: CommandPart): Phrase {
  if (sending) return phrase('askSends', { part: brief(sending.text) })
  if (mode === 'manual') return phrase('askManual')
  return first
    ? phrase('askNotAllowed', {
        part: brief(first.files.length > 0 ? `${first.text} … ${first.files.join(' ')}` : first.text),
      })
    : phrase('askNotUnderstood')
}

/** A shell or an interpreter runs what it reads, so input is forbidden, dangerous and asked about as a command is. */
export async function permitInput(context: CallContext, receiver: string, input: string): Promise<void> {
  if (!input.trim()) return
  const { profile, settings, workspace } = context
  const text = `${receiver}\n${input}`
  const protection = workspace.confine?.protection ?? (await protectionOf(profile, settings))
  await permitCommand(context, {
    command: parseCommandLine(text),
    cwd: workspace.cwd,
    protection,
    wantsOut: false,
  })
}
