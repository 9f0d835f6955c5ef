import type { Settings } from '#core/config'
import {
  subjectOf,
  type FormField,
  type FormValues,
  type Permission,
  type Question,
} from '#shared/permissions'
import { failure, Failure, type Phrase } from '#shared/problems'
import { commandLists } from './command-lists.ts'
import type { CallContext } from './context.ts'

const MAX_TIMER_MS = 2 ** 31 - 1

/** Resolves to anything but a no, for which it throws. */
async function answerTo({ workspace, cause, signal }: CallContext, question: Question, seconds: number) {
  const expiry = AbortSignal.timeout(Math.min(seconds * 1000, MAX_TIMER_MS))
  const answer = await workspace.ask?.(question, cause, AbortSignal.any([signal, expiry]))
  if (signal.aborted) throw failure('toolStopped')
  if (expiry.aborted) throw failure('permissionExpired', { seconds })
  if (typeof answer === 'object' && 'reason' in answer) throw failure('permissionDeniedWith', answer)
  if (!answer || answer === 'deny') throw failure('permissionDenied')
  return answer
}

/** Puts a question to the user, unless they have allowed its subject for this session. It throws on a no. */
export async function consult(context: CallContext, question: Question): Promise<Permission> {
  const { runtime, settings } = context
  const subject = subjectOf(question)
  const key = JSON.stringify([question.kind, question.cwd, subject])
  if (runtime.grants.has(key) && question.offers.includes('session')) return 'session'

  const answer = await answerTo(context, question, settings.config.approvals.timeout)
  if (typeof answer === 'object' || !question.offers.includes(answer)) return 'once'
  if (answer === 'session') runtime.grants.set(key, subject)
  return answer
}

/** Has the user fill in a form. It throws if they do not. */
export async function askForValues(
  context: CallContext,
  form: { server?: string; message: string; fields: FormField[] },
  seconds: number,
): Promise<FormValues> {
  const answer = await answerTo(
    context,
    { kind: 'form', ...form, cwd: context.workspace.cwd, offers: ['deny'] },
    seconds,
  )
  return typeof answer === 'object' ? answer.values : {}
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
