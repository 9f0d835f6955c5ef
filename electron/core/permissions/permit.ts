// Decides whether a command may run or a file be written, asking the user where the settings say so.
import { join, relative, sep } from 'node:path'
import { withUserConfig, type Host, type Settings } from '#core/config'
import { globMatcher, isInside, resolveLinks } from '#core/platform'
import type { FileChange, Permission, Question } from '#shared/permissions'
import { failure, Failure, logged } from '#shared/problems'
import { commandLists, setListed } from './command-lists.ts'
import type { CallContext } from './context.ts'
import { dangerOf, isInSystemFolder, isSystemFile, LOGIN_NAMES, plainCommand } from './dangerous.ts'
import { isReadOnly } from './read-only.ts'

/** Joins, redirects or substitutes, so that the text alone does not say what will run. */
const COMPOUND = /[;&|<>()`$\n\r]/
/** Hermes shares the allowlist and reads these as a glob, which would allow more than was asked. */
const WILDCARD = /[*?[]/
const MAX_TIMER_MS = 2 ** 31 - 1

function policyIn({ broken, config, surface }: Settings) {
  // What the user forbids is in the file that cannot be read.
  if (broken) throw new Failure(broken)
  const { mode, timeout } = config.approvals
  const unattended = surface.dangerKey !== undefined && config.approvals[surface.dangerKey] === 'approve'
  return { mode, timeout, unattended, ...commandLists(config) }
}

/** Names what lifts it on this surface. Only the command line has --yolo. */
function tooDangerous({ surface }: Settings, pattern: string): Failure {
  return surface.platform === 'cli'
    ? failure('commandDangerous', { pattern })
    : failure('commandDangerousHere', { pattern, key: surface.dangerKey ?? '' })
}

/** A rule holds for the whole command and for each one within it. */
function denyingRule(rules: string[], command: string): string | undefined {
  const parts = plainCommand(command)
    .split(/[;&|()`{}\n]/)
    .map((part) => part.trim())
  const unwrapped = parts.map((part) =>
    part.replace(/^(?:(?:\w+=\S*|sudo|env|exec|command|nohup|time|then|do|else|\w*sh -c) )*(?:\S*\/)?/, ''),
  )
  const readings = [command, plainCommand(command), ...parts, ...unwrapped]
  return rules.find((rule) => readings.some(globMatcher(rule)))
}

/** Throws unless the command may run. */
export async function permitCommand(context: CallContext, command: string, cwd: string): Promise<void> {
  const { profile, settings, workspace } = context
  const policy = policyIn(settings)
  const { denied } = policyIn(await withUserConfig(profile, settings))
  const rule = denyingRule(denied, command)
  if (rule !== undefined) throw failure('commandForbidden', { rule })
  const isSimple = !COMPOUND.test(command)
  if (workspace.yolo || policy.mode === 'off' || (isSimple && policy.allowed.includes(command))) return

  if (!workspace.ask) {
    const pattern = policy.unattended ? undefined : dangerOf(command)
    if (pattern) throw tooDangerous(settings, pattern)
    return
  }
  if (policy.mode === 'smart' && (await isReadOnly(profile, command, workspace.cwd, cwd))) return
  const offersAlways = isSimple && !WILDCARD.test(command)
  const answer = await consult(context, policy, { kind: 'command', command, cwd, offersAlways })
  if (answer === 'always' && offersAlways) await setListed(profile, 'allowed', command, true)
}

/** By where they lead, since many keep them as links into a repository. */
async function isLoginFile({ userHome }: Host, path: string): Promise<boolean> {
  const places = LOGIN_NAMES.map((name) => join(userHome, name))
  const targets = await Promise.all(
    places.map((place) => resolveLinks(place).catch(logged('resolving a login file', place))),
  )
  return targets.some((target) => isInside(target.toLowerCase(), path.toLowerCase()))
}

/** Throws unless the change may be made. Its path has its links resolved. */
export async function permitWrite(context: CallContext, change: FileChange): Promise<void> {
  const { profile, workspace } = context
  const folder = await resolveLinks(workspace.cwd)
  // A repository's config and hooks are programs that even `git status` may run.
  const isGits = relative(folder, change.path).toLowerCase().split(sep).includes('.git')
  const isWithin = isInside(folder, change.path)
  // A project may live in /usr/src, or hold a .bashrc that is nobody's.
  const isSystems = isWithin
    ? isInSystemFolder(change.path) && !isInSystemFolder(folder + sep)
    : isSystemFile(change.path)
  const isSensitive = isSystems || (await isLoginFile(profile.host, change.path))
  if (isWithin && !isGits && !isSensitive) return

  const policy = policyIn(context.settings)
  if (workspace.yolo || policy.mode === 'off') return
  if (workspace.ask) await consult(context, policy, { kind: 'write', change })
  else if (!policy.unattended && isSensitive) throw tooDangerous(context.settings, 'System or login files')
}

async function consult(
  context: CallContext,
  { timeout }: { timeout: number },
  question: Question,
): Promise<Permission> {
  const { runtime, workspace, cause, signal } = context
  const subject = question.kind === 'write' ? [question.change.path] : [question.cwd, question.command]
  const key = JSON.stringify(subject)
  if (runtime.grants.has(key)) return 'session'

  const expiry = AbortSignal.timeout(Math.min(timeout * 1000, MAX_TIMER_MS))
  const answer = await workspace.ask?.(question, cause, AbortSignal.any([signal, expiry]))
  if (signal.aborted) throw failure('toolStopped')
  if (expiry.aborted) throw failure('permissionExpired', { seconds: timeout })
  if (!answer || answer === 'deny') throw failure('permissionDenied')
  if (answer === 'session') runtime.grants.add(key)
  return answer
}
