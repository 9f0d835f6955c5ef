// A session's next reply: compressing so that the request fits, and turning to a fallback when the model fails.
import type { Settings } from '#core/config'
import {
  fallbacksOf,
  isWorthFallback,
  newCallId,
  noteRateLimit,
  ollamaWindow,
  activeRateLimit,
  streamReply,
  type Endpoint,
} from '#core/models'
import { isSent, modelHistory, tokensOf, type Dialogue } from '#core/sessions'
import { endsInAnswer, type AssistantMessage, type Message } from '#shared/chat'
import { NO_TOKENS, totalUsage } from '#shared/models'
import { attempt, problem, problemOf, type Problem } from '#shared/problems'
import { compressIfFull, contextTokens } from './compress.ts'

/** Each overflow is retried with a shorter history, in case the window is far smaller than assumed. */
const MOST_COMPRESSIONS = 3
/** The prefix and a few tool results would fill a smaller window. */
const WORKABLE_WINDOW = 16_384

const overflows = (reply: AssistantMessage) => reply.problem?.code === 'contextFull' && !reply.text

/** Serves one turn. Each turn starts on the session's own model, and stays with a fallback once it has needed one. */
export class Replier {
  /** The model that answers now. */
  endpoint: Endpoint
  private readonly held: Dialogue
  private readonly settings: Settings
  private readonly isAttended: boolean
  private readonly fallbacks: ReturnType<typeof fallbacksOf>
  private compressionFailed = false
  private isWindowChecked = false

  constructor(held: Dialogue, settings: Settings, endpoint: Endpoint, isAttended: boolean) {
    this.held = held
    this.settings = settings
    this.endpoint = endpoint
    this.isAttended = isAttended
    this.fallbacks = fallbacksOf(settings)
  }

  async reply(): Promise<AssistantMessage> {
    const { profile, history } = this.held
    const first = this.endpoint
    const limit = activeRateLimit(profile, first)
    const isSkipped = limit && (await this.turnToFallback())
    let reply = await this.replyThatFits()
    const cause = isSkipped ? limit : this.faultIn(reply)
    const tries = [reply]
    for (let fault = this.faultIn(reply); fault; fault = this.faultIn(reply)) {
      noteRateLimit(profile, this.endpoint, fault)
      if (!(await this.turnToFallback())) break
      tries.push((reply = await this.replyThatFits()))
    }
    reply = { ...withUnusedIds(reply, history), usage: totalUsage(tries) }
    if (!cause || this.endpoint === first || reply.stop === 'stopped') return reply

    const names = { model: reply.model, first: first.model, cause }
    const hasAnswered = isSent(reply)
    const note = problem(hasAnswered ? 'fallbackAnswered' : 'fallbackFailed', names)
    this.warn(note)
    return hasAnswered ? { ...reply, fallback: note } : reply
  }

  private warn(cause: Problem): void {
    this.held.emit({ type: 'warning', problem: cause })
  }

  /** The failure, if a fallback model may help. A reply whose text has been shown is never retried. */
  private faultIn(reply: AssistantMessage): Problem | undefined {
    const isEmpty = reply.stop === 'done' && !endsInAnswer([...this.held.history, reply])
    const fault = isEmpty ? problem('replyEmpty') : reply.problem
    return fault && !reply.text.trim() && isWorthFallback(fault) ? fault : undefined
  }

  private async turnToFallback(): Promise<boolean> {
    for (let next = this.fallbacks.shift(); next; next = this.fallbacks.shift()) {
      const resolved = await attempt(next.resolve)
      if (!resolved.ok) this.warn(problem('fallbackUnusable', { model: next.model, cause: resolved.problem }))
      else if (
        resolved.value.model !== this.endpoint.model ||
        resolved.value.baseUrl !== this.endpoint.baseUrl ||
        resolved.value.key?.value !== this.endpoint.key?.value
      ) {
        this.endpoint = resolved.value
        this.compressionFailed = this.isWindowChecked = false
        return true
      }
    }
    return false
  }

  private async compress(overflowed: boolean): Promise<boolean> {
    try {
      return (
        !this.compressionFailed && (await compressIfFull(this.held, this.settings, this.endpoint, overflowed))
      )
    } catch (error) {
      // The history is unchanged, and the request may still fit.
      this.compressionFailed = true
      if (!this.held.signal.aborted) this.warn(problem('compressionFailed', { cause: problemOf(error) }))
      return false
    }
  }

  private async replyThatFits(): Promise<AssistantMessage> {
    const { held, endpoint } = this
    const { model } = endpoint
    const loaded = await ollamaWindow(held.profile.host, endpoint, held.signal)
    if (loaded) this.adviseOnWindow(loaded)
    await this.compress(false)
    let reply = await this.ask(loaded)
    for (let tries = 0; overflows(reply) && tries < MOST_COMPRESSIONS && (await this.compress(true)); tries++)
      reply = await this.ask(loaded)
    if (!overflows(reply)) return reply

    if (loaded)
      return {
        ...reply,
        problem: problem('ollamaWouldCut', { model, window: loaded, tokens: contextTokens(held) }),
      }
    const last = held.history.findLast((message) => message.role !== 'note' && isSent(message))
    const isToBlame = last?.role === 'user' && tokensOf(last) > contextTokens(held) / 2
    return isToBlame ? { ...reply, problem: problem('messageTooLarge', { model }) } : reply
  }

  /** Warns of a small window once per session and model. */
  private adviseOnWindow(window: number): void {
    const { model, contextLength = WORKABLE_WINDOW } = this.endpoint
    const isKnown = this.held.history.some(
      (message) => message.role === 'assistant' && message.model === model,
    )
    if (!isKnown && !this.isWindowChecked && window < contextLength)
      this.warn(problem('ollamaWindowSmall', { model, window }))
    this.isWindowChecked = true
  }

  /** Ollama silently truncates a request larger than its `loaded` window, so it is refused here. */
  private async ask(loaded = Infinity): Promise<AssistantMessage> {
    const { profile, session, history, signal, emit } = this.held
    const { model } = this.endpoint
    if (loaded < Infinity && contextTokens(this.held) > loaded) {
      const full = problem('contextFull', { model, detail: '' })
      return {
        role: 'assistant',
        text: '',
        calls: [],
        model,
        stop: 'failed',
        usage: NO_TOKENS,
        problem: full,
      }
    }
    return streamReply(profile.host, this.endpoint, {
      prefix: session.prefix,
      messages: modelHistory(history),
      sessionId: session.id,
      signal,
      attended: this.isAttended,
      onDelta: emit,
    })
  }
}

/** Edits and receipts are found by a call's id, so it must also differ from those that a summary hides. */
function withUnusedIds(reply: AssistantMessage, history: readonly Message[]): AssistantMessage {
  const used = new Set(history.flatMap((message) => (message.role === 'tool' ? [message.callId] : [])))
  return {
    ...reply,
    calls: reply.calls.map((call) => (used.has(call.id) ? { ...call, id: newCallId() } : call)),
  }
}
