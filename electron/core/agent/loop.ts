import { notRun, type TurnState } from '#core/tools'
import {
  endsInAnswer,
  type AssistantMessage,
  type Message,
  type ToolCall,
  type ToolMessage,
} from '#shared/chat'
import { problem, type Problem } from '#shared/problems'

export interface LoopHooks {
  /** The model's next reply to everything recorded so far. */
  reply(): Promise<AssistantMessage>
  runTool(call: ToolCall, turn: TurnState): Promise<ToolMessage>
  record(message: Message): Promise<void>
  signal: AbortSignal
  maxSteps: number
}

export interface TurnEnd {
  status: 'done' | 'stopped' | 'failed'
  problem?: Problem
}

/** Asks the model and runs its tools until it has answered. Every call that is recorded gets a result. */
export async function runLoop(hooks: LoopHooks): Promise<TurnEnd> {
  const { signal, maxSteps } = hooks
  const turn: TurnState = { step: 0, failedMemorySteps: new Set() }
  const added: Message[] = []
  function record(message: Message) {
    added.push(message)
    return hooks.record(message)
  }

  for (turn.step = 1; turn.step <= maxSteps; turn.step++) {
    const reply = await hooks.reply()
    await record(reply)
    if (reply.stop === 'stopped') return { status: 'stopped' }
    if (reply.stop === 'failed') return { status: 'failed', problem: reply.problem }
    if (reply.stop === 'length') return { status: 'failed', problem: problem('replyCutOff') }
    if (reply.stop === 'done')
      return endsInAnswer(added) ? { status: 'done' } : { status: 'failed', problem: problem('replyEmpty') }

    for (const call of reply.calls) {
      await record(
        signal.aborted
          ? notRun(call, 'Not run: the user stopped the turn.')
          : await hooks.runTool(call, turn),
      )
    }
    if (signal.aborted) return { status: 'stopped' }
    if (turn.halt) return { status: 'failed', problem: turn.halt }
  }
  return { status: 'failed', problem: problem('outOfSteps', { steps: maxSteps }) }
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
