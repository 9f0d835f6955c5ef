// One call's turn: what it has said so far, and how it ended.
import { randomBytes } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { EndedTurn, Turn } from '#core/conversation'
import type { Receipt } from '#shared/changes'
import type { TurnEvent } from '#shared/chat'
import type { TokenUsage } from '#shared/models'
import { explain, problem } from '#shared/problems'
import { ruleJson } from '#shared/rules'
import type { ServiceContext, ServiceTurn } from '../lib/service.ts'
import { notTaken } from './body.ts'
import { ApiError, refusalOf, statusOfFailed } from './errors.ts'

export interface Spoken {
  content: string
  reasoning_content: string
}

export interface Answer {
  finish: 'stop' | 'length'
  usage: TokenUsage
  talaria: object
}

export class Run extends EventEmitter<{ said: [Partial<Spoken>]; alive: [] }> {
  readonly id = `chatcmpl-${randomBytes(15).toString('hex')}`
  readonly created: number
  /** The text of every step, since a stream cannot take back what came before a tool call. */
  readonly said: Spoken = { content: '', reasoning_content: '' }
  /** Set once the message is stored. */
  sessionId?: string
  /** Whether the model has begun to answer. */
  isAlive = false
  readonly ended: Promise<Answer | ApiError>

  private readonly context: ServiceContext
  private readonly abandoned = new AbortController()
  private readonly wantsBreak = new Set<keyof Spoken>()
  private providerFailed = false
  private followers = 0
  private hasBegun = false

  /** `request` resolves once the session's earlier calls have ended. */
  constructor(context: ServiceContext, request: Promise<ServiceTurn>) {
    super()
    this.context = context
    this.created = Math.floor(context.profile.host.now() / 1000)
    this.ended = request.then((turn) => this.perform(turn)).catch(refusalOf)
  }

  /** Whether the caller hung up while it was queued, so that nothing will be stored. */
  get isWithdrawn(): boolean {
    return this.abandoned.signal.aborted && !this.hasBegun
  }

  /** The turn stops once everyone who waits for it has hung up. */
  follow(hungUp: AbortSignal): void {
    this.followers++
    const leave = () => --this.followers === 0 && this.abandoned.abort()
    if (hungUp.aborted) leave()
    else hungUp.addEventListener('abort', leave)
  }

  private async perform(request: ServiceTurn): Promise<Answer | ApiError> {
    const { signal } = this.abandoned
    if (signal.aborted || this.context.signal.aborted) return notTaken()
    this.hasBegun = true
    const turn = await this.context.begin({ ...request, signal, onEvent: (event) => this.hear(event) })
    this.sessionId = turn.session.id
    return this.conclude(turn, await turn.ended)
  }

  private hear(event: TurnEvent): void {
    if (event.type === 'text') this.add('content', event.text)
    else if (event.type === 'reasoning') this.add('reasoning_content', event.text)
    else if (event.type === 'message' && event.message.role === 'assistant')
      this.providerFailed = event.message.stop === 'failed'
    else if (event.type === 'tool-start') {
      this.wantsBreak.add('content').add('reasoning_content')
      this.showLife()
    }
  }

  private add(field: keyof Spoken, text: string): void {
    const piece = this.wantsBreak.delete(field) && this.said[field] ? `\n\n${text}` : text
    this.said[field] += piece
    this.emit('said', { [field]: piece })
    this.showLife()
  }

  private showLife(): void {
    this.isAlive = true
    this.emit('alive')
  }

  private conclude({ session: { id }, warnings: opening }: Turn, ended: EndedTurn) {
    const { status, problem: cause, usage, receipts, rules, warnings } = ended
    const talaria = {
      session_id: id,
      receipts: receipts.map(receiptJson),
      rules: rules.map(ruleJson),
      warnings: [...opening, ...warnings].map(explain),
    }
    if (status === 'done') return { finish: 'stop', usage, talaria } as const
    if (cause?.code === 'replyCutOff' && this.said.content)
      return { finish: 'length', usage, talaria } as const
    if (cause) return new ApiError(statusOfFailed(cause, this.providerFailed), cause, { talaria })
    if (this.context.signal.aborted) return new ApiError(503, problem('apiStopped', { id }), { talaria })
    const code = this.abandoned.signal.aborted ? 'apiHungUp' : 'sessionTaken'
    return new ApiError(409, problem(code, { id }), { talaria })
  }
}

const receiptJson = (receipt: Receipt) => ({
  status: receipt.status,
  subsystem: receipt.subsystem,
  target: receipt.target,
  summary: receipt.summary.message,
  pending_id: receipt.pendingId,
  change_id: receipt.changeId,
  reason: receipt.problem && explain(receipt.problem),
})
