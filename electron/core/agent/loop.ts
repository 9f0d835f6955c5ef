import { notRun, type TurnState } from '#core/tools'
import {
  endsInAnswer,
  eventNote,
  type AssistantMessage,
  type Message,
  type ToolCall,
  type ToolMessage,
} from '#shared/chat'
import { phrase, problem, type Problem } from '#shared/problems'

export interface LoopHooks {
  /** The model's next reply to everything recorded so far. */
  reply(): Promise<AssistantMessage>
  runTool(call: ToolCall, turn: TurnState): Promise<ToolMessage>
  /** Such calls of one reply run together. */
  isReadOnly(call: ToolCall): boolean
  record(message: Message): Promise<void>
  /** Sees each answer. It resolves to a note if the model must try again. */
  review?(): Promise<Message | undefined>
  signal: AbortSignal
  maxSteps: number
  /** Whether the last step is kept for an account of the work. */
  sumsUp?: boolean
}

export interface TurnEnd {
  status: 'done' | 'stopped' | 'failed'
  problem?: Problem
}

const MAX_AT_ONCE = 8
/** With fewer steps, one that is kept for summing up would leave none for work. */
const FEWEST_STEPS_TO_SUM_UP = 3
const LAST_STEP =
  'This is your last step in this turn, so call no tool. Say what is done, what is not, and what you would do next. The user can let you continue.'

/** Only neighbours share a batch, so that a read after a write sees what was written. */
function batchesOf(calls: ToolCall[], hooks: LoopHooks): ToolCall[][] {
  const batches: ToolCall[][] = []
  for (const call of calls) {
    const last = batches.at(-1)
    if (last && last.length < MAX_AT_ONCE && [call, ...last].every((one) => hooks.isReadOnly(one)))
      last.push(call)
    else batches.push([call])
  }
  return batches
}

/** Asks the model and runs its tools until it has answered. Every call that is recorded gets a result. */
export async function runLoop(hooks: LoopHooks): Promise<TurnEnd> {
  const { signal, maxSteps } = hooks
  const turn: TurnState = { step: 0, failedMemorySteps: new Set() }
  const outOfSteps = problem('outOfSteps', { steps: maxSteps })
  const added: Message[] = []
  function record(message: Message) {
    added.push(message)
    return hooks.record(message)
  }

  for (turn.step = 1; turn.step <= maxSteps; turn.step++) {
    const isSummingUp = hooks.sumsUp && turn.step === maxSteps && maxSteps >= FEWEST_STEPS_TO_SUM_UP
    if (isSummingUp)
      await record({ ...eventNote(phrase('lastStep', { steps: maxSteps }), LAST_STEP), isPassing: true })
    const given = await hooks.reply()
    const reply = isSummingUp && given.stop === 'done' ? { ...given, problem: outOfSteps } : given
    await record(reply)
    if (reply.stop === 'stopped') return { status: 'stopped' }
    if (reply.stop === 'failed' || reply.problem === outOfSteps)
      return { status: 'failed', problem: reply.problem }
    if (reply.stop === 'length') return { status: 'failed', problem: problem('replyCutOff') }
    if (reply.stop === 'done') {
      if (!endsInAnswer(added)) return { status: 'failed', problem: problem('replyEmpty') }
      const objection = await hooks.review?.()
      if (!objection) return { status: 'done' }
      await record(objection)
      continue
    }

    for (const batch of batchesOf(reply.calls, hooks)) {
      const results = batch.map(async (call) =>
        signal.aborted ? notRun(call, 'Not run: the user stopped the turn.') : hooks.runTool(call, turn),
      )
      const allOver = Promise.allSettled(results)
      try {
        for (const result of results) await record(await result)
      } finally {
        await allOver
      }
    }
    if (signal.aborted) return { status: 'stopped' }
    if (turn.halt) return { status: 'failed', problem: turn.halt }
  }
  return { status: 'failed', problem: outOfSteps }
}

/** Results for the calls that a dead process left unanswered, without which providers refuse the history. */
export function missingResults(history: readonly Message[]): ToolMessage[] {
  const last = history.findLastIndex(({ role }) => role === 'assistant')
  const reply = history[last]
  const answered = history.slice(last).flatMap((message) => (message.role === 'tool' ? [message.callId] : []))
  const error =
    'The app closed before this call returned. It may or may not have taken effect; check before repeating it.'
  return (reply?.role === 'assistant' ? reply.calls : [])
    .filter(({ id }) => !answered.includes(id))
    .map((call) => notRun(call, error))
}
