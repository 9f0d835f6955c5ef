import { totalUsage, type Message, type Session, type TokenUsage, type TurnEvent } from '#shared/chat.ts'
import { failure, problemOf, type Problem } from '#shared/problem.ts'
import type { Profile } from '../home/host.ts'
import { loadSettings, type SettingsOptions } from '../home/settings.ts'
import { usableEndpoint, type Endpoint, type ModelOverrides } from '../models/endpoint.ts'
import { streamReply } from '../models/stream.ts'
import { holdSession } from '../sessions/lease.ts'
import { appendMessage, getSession, listMessages } from '../sessions/store.ts'
import { runTool } from '../tools/registry.ts'
import { turnContext } from './context.ts'
import { missingResults, runLoop, type TurnEnd } from './loop.ts'
import { openSession, type SessionOptions } from './open-session.ts'

export interface TurnRequest extends SettingsOptions, SessionOptions {
  /** The session to go on with. Without it, one is opened. */
  resume?: string
  /** Without it, the model is asked again where the session left off. */
  text?: string
  model?: ModelOverrides
  maxSteps?: number
  signal: AbortSignal
  onEvent(event: TurnEvent, sessionId: string): void
}

export interface TurnResult extends TurnEnd {
  /** The last thing that the model said. */
  text: string
  usage: TokenUsage
}

export interface Turn {
  session: Session
  warnings: Problem[]
  /** Runs the turn to its end, and never rejects. It must be called: the session is held until then. */
  run(): Promise<TurnResult>
}

/**
 * The one way to run a turn, on every surface. If this throws, the user's text was not taken;
 * once it resolves, the text is stored.
 */
export async function beginTurn(profile: Profile, request: TurnRequest): Promise<Turn> {
  const { resume, text } = request
  if (text?.trim() === '' || (text === undefined && !resume)) throw failure('messageEmpty')
  const settings = await loadSettings(profile, request)
  const endpoint = usableEndpoint(settings, request.model)
  const session = resume ? await getSession(profile, resume) : await openSession(profile, settings, request)

  const lease = await holdSession(profile, session.id, request.source)
  try {
    const history: Message[] = await listMessages(profile, session.id)
    const record = async (message: Message) => {
      const stored = await appendMessage(profile, session.id, message, profile.host.now(), lease.token)
      history.push(message)
      request.onEvent({ type: 'message', message: stored }, session.id)
    }
    const { context, warnings } = await turnContext(
      profile,
      settings,
      session,
      history,
      resume ? (request.skills ?? []) : [],
    )
    for (const result of missingResults(history)) await record(result)

    // Providers take a history that ends on the model's own words for text to be completed, or refuse it.
    const last = history.findLast((message) => message.role !== 'assistant' || message.text.trim())
    const said = text ?? (last?.role === 'assistant' ? 'Continue from where you left off.' : undefined)
    if (said !== undefined) await record({ role: 'user', text: said, context })

    const running = {
      profile,
      session,
      endpoint,
      history,
      record,
      maxSteps: request.maxSteps ?? settings.maxTurns,
    }
    const signal = AbortSignal.any([request.signal, lease.lost])
    return {
      session,
      warnings: [
        ...(settings.broken ? [settings.broken] : []),
        ...settings.warnings,
        ...(resume ? [] : session.warnings),
        ...warnings,
      ],
      run: () => runTurn(running, { ...request, signal }).finally(() => lease.release()),
    }
  } catch (error) {
    await lease.release()
    throw error
  }
}

interface Running {
  profile: Profile
  session: Session
  endpoint: Endpoint
  history: Message[]
  record(this: void, message: Message): Promise<void>
  maxSteps: number
}

async function runTurn(running: Running, request: TurnRequest): Promise<TurnResult> {
  const { profile, session, endpoint, history, record, maxSteps } = running
  const { signal } = request
  const emit = (event: TurnEvent) => request.onEvent(event, session.id)
  const start = history.length

  const end = await runLoop({
    signal,
    maxSteps,
    record,
    reply: () =>
      streamReply(profile.host, endpoint, {
        prefix: session.prefix,
        messages: history,
        signal,
        onDelta: emit,
      }),
    async runTool(call, turn) {
      emit({ type: 'tool-start', call })
      const settings = await loadSettings(profile, request)
      return runTool(call, {
        profile,
        session,
        settings,
        turn,
        signal,
        cause: { sessionId: session.id, callId: call.id },
      })
    },
  }).catch((error: unknown): TurnEnd => ({ status: 'failed', problem: problemOf(error) }))

  const added = history.slice(start)
  const answer = added.findLast((message) => message.role === 'assistant' && message.text)
  return { ...end, text: answer?.role === 'assistant' ? answer.text : '', usage: totalUsage(added) }
}
