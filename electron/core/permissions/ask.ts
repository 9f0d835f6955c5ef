import type { Settings } from '#core/config'
import type { Permission, Question } from '#shared/permissions'
import { failure, Failure, type Phrase } from '#shared/problems'
import { commandLists } from './command-lists.ts'
import type { CallContext } from './context.ts'

const MAX_TIMER_MS = 2 ** 31 - 1

/** Puts a question to the user, unless they have allowed its subject for this session. It throws on a no. */
export async function consult(context: CallContext, question: Question): Promise<Permission> {
  const { runtime, workspace, cause, signal, settings } = context
  const subject = question.kind === 'write' ? question.change.path : question.command
  const key = JSON.stringify([question.kind, question.cwd, subject])
  if (runtime.grants.has(key) && question.offers.includes('session')) return 'session'

  const { timeout } = settings.config.approvals
  const expiry = AbortSignal.timeout(Math.min(timeout * 1000, MAX_TIMER_MS))
  const answer = await workspace.ask?.(question, cause, AbortSignal.any([signal, expiry]))
  if (signal.aborted) throw failure('toolStopped')
  if (expiry.aborted) throw failure('permissionExpired', { seconds: timeout })
  if (typeof answer === 'object') throw failure('permissionDeniedWith', answer)
  if (!answer || answer === 'deny') throw failure('permissionDenied')
  if (!question.offers.includes(answer)) return 'once'
  if (answer === 'session') runtime.grants.set(key, subject)
  return answer
}

export function policyIn({ broken, config, surface }: Settings) {
  // What the user forbids is in the file that cannot be read.
  if (broken) throw new Failure(broken)
  const unattended = surface.dangerKey !== undefined && config.approvals[surface.dangerKey] === 'approve'
  return { mode: config.approvals.mode, unattended, ...commandLists(config) }
}

/** Names what lifts it on this surface. Only the command line has --yolo. */
export function tooDangerous({ surface }: Settings, pattern: Phrase): Failure {
  return surface.platform === 'cli'
    ? failure('commandDangerous', { pattern })
    : failure('commandDangerousHere', { pattern, key: surface.dangerKey ?? '' })
}
