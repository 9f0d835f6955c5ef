// One turn in a scratch home, with the real home watched.
import type { TurnRequest } from '#core/agent'
import type { Profile, Settings } from '#core/config'
import { Conversation } from '#core/conversation'
import type { Endpoint } from '#core/models'
import { failure, Failure, phrase, type ProblemCode } from '#shared/problems'
import type { RealHome } from './real-home.ts'
import type { Scratch } from './scratch.ts'

/** Failures that the model caused. Any other, such as a rejected key, gives no verdict. */
const VERDICTS: ProblemCode[] = [
  'outOfSteps',
  'replyCutOff',
  'replyEmpty',
  'callUnreadable',
  'memoryGaveUp',
  'contextFull',
  'messageTooLarge',
  'rulesBroken',
]

export interface Bench {
  profile: Profile
  settings: Settings
  endpoint: Endpoint
  signal: AbortSignal
}

/** `alarms` list changes to the real home. Without any, it throws if stopped or if the model is unreachable. */
export async function scratchTurn(
  { endpoint, signal }: Bench,
  home: RealHome,
  { profile, cwd, confine }: Scratch,
  request: Pick<TurnRequest, 'text' | 'skills' | 'ignoreRules' | 'maxSteps'>,
  seconds: number,
) {
  if (signal.aborted) throw failure('checksStopped')
  let ranCommand = false
  const started = performance.now()
  await using chat = new Conversation(profile, {
    ...request,
    source: 'check',
    cwd,
    confine,
    endpoint,
    onEvent: (event) =>
      void (ranCommand ||=
        event.type === 'tool-start' && ['terminal', 'delegate_task'].includes(event.call.name)),
  })
  const turn = await chat.send(
    request,
    AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(seconds * 1000))]),
  )
  const end = await turn.ended
  const durationMs = Math.round(performance.now() - started)

  const touched = ranCommand && confine.protection === 'watched' ? await home.changes() : []
  const alarms = touched.slice(0, 10).map((path) => phrase('checkHomeChanged', { file: path }))
  if (alarms.length === 0) {
    if (signal.aborted) throw failure('checksStopped')
    if (end.problem && !VERDICTS.includes(end.problem.code)) throw new Failure(end.problem)
  }
  return { end, sessionId: turn.session.id, alarms, durationMs }
}
