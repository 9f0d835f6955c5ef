// One call's turn: what it has said so far, and how it ended.
import { randomBytes } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { TurnResult } from '#core/agent'
import { listReceipts } from '#core/changes'
import type { TurnEvent } from '#shared/chat'
import type { TokenUsage } from '#shared/models'
import { attempt, explain, problem, type Problem } from '#shared/problems'
import type { ServiceContext, ServiceTurn } from '../lib/service.ts'
import { notTaken } from './body.ts'
import { ApiError, refusalOf, statusOfFailed } from './errors.ts'

export interface Said {
  content: string
  reasoning_content: string
}

export interface Answer {
  finish: 'stop' | 'length'
  usage: TokenUsage
  talaria: object
}

export class Run extends EventEmitter<{ said: [Partial<Said>]; alive: [] }> {
  readonly id = `chatcmpl-${randomBytes(15).toString('hex')}`
  readonly created: number
  /** The text of every step, since a stream cannot take back what came before a tool call. */
  readonly said: Said = { content: '', reasoning_content: '' }
  /** Set once the message is stored. */
  sessionId?: string
  /** Whether the model has begun to answer. */
  isAlive = false
  readonly ended: Promise<Answer | ApiError>

  private readonly context: ServiceContext
  private readonly abandoned = new AbortController()
  private readonly callIds = new Set<string>()
  private readonly warnings: Problem[] = []
  private readonly wantsBreak = new Set<keyof Said>()
  private providerFailed = false
  private followers = 0
  private hasBegun = false

  /** `request` resolves when it is this call's turn in its session. */
  constructor(context: ServiceContext, request: Promise<ServiceTurn>) {
    super()
    this.context = context
    this.created = Math.floor(context.profile.host.now() / 1000)
    this.ended = request.then((turn) => this.perform(turn)).catch(refusalOf)
  }

  /** It was given up while it waited for its session, and will store nothing. */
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
    this.warnings.push(...turn.warnings)
    return this.conclude(turn.session.id, await turn.run())
  }

  private hear(event: TurnEvent): void {
    if (event.type === 'text') this.add('content', event.text)
    else if (event.type === 'reasoning') this.add('reasoning_content', event.text)
    else if (event.type === 'warning') this.warnings.push(event.problem)
    else if (event.type === 'message' && event.message.role === 'assistant')
      this.providerFailed = event.message.stop === 'failed'
    else if (event.type === 'tool-start') {
      this.callIds.add(event.call.id)
      this.wantsBreak.add('content').add('reasoning_content')
      this.showLife()
    }
  }

  private add(field: keyof Said, text: string): void {
    const piece = this.wantsBreak.delete(field) && this.said[field] ? `\n\n${text}` : text
    this.said[field] += piece
    this.emit('said', { [field]: piece })
    this.showLife()
  }

  private showLife(): void {
    this.isAlive = true
    this.emit('alive')
  }

  private async conclude(id: string, { status, problem: cause, usage }: TurnResult) {
    const receipts = await this.receipts(id)
    const talaria = { session_id: id, receipts, warnings: this.warnings.map(explain) }
    if (status === 'done') return { finish: 'stop', usage, talaria } as const
    if (cause?.code === 'replyCutOff' && this.said.content)
      return { finish: 'length', usage, talaria } as const
    if (cause) return new ApiError(statusOfFailed(cause, this.providerFailed), cause, { talaria })
    if (this.context.signal.aborted) return new ApiError(503, problem('apiStopped', { id }), { talaria })
    const code = this.abandoned.signal.aborted ? 'apiHungUp' : 'sessionTaken'
    return new ApiError(409, problem(code, { id }), { talaria })
  }

  private async receipts(sessionId: string) {
    if (this.callIds.size === 0) return []
    const all = await attempt(() => listReceipts(this.context.profile, sessionId))
    if (!all.ok) this.warnings.push(all.problem)
    return (all.ok ? all.value : [])
      .filter(({ cause }) => this.callIds.has(cause?.callId ?? ''))
      .map((receipt) => ({
        status: receipt.status,
        subsystem: receipt.subsystem,
        target: receipt.target,
        summary: receipt.summary.message,
        pending_id: receipt.pendingId,
        change_id: receipt.changeId,
        reason: receipt.problem && explain(receipt.problem),
      }))
  }
}
