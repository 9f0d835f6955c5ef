import { listReceipts } from '#core/changes'
import type { Profile } from '#core/config'
import { listReviews } from '#core/sessions'
import type { Receipt } from '#shared/changes'
import { recallWords, type StoredMessage, type ToolCall, type TurnEvent } from '#shared/chat'
import { textOf } from '#shared/lib'
import { problemOf } from '#shared/problems'
import type { ToolProgress } from '#shared/tools'
import { markdown, ReplyStream } from './markdown.ts'
import {
  backgroundReviewRow,
  noteRow,
  outputTail,
  problemRow,
  recalledRow,
  taskRow,
  toolRow,
  userRow,
  warningRow,
} from './rows.ts'
import type { Screen } from './screen.ts'
import { stack, t, type Block } from './text.ts'

const causedBy = (receipts: Receipt[], callIds: string[]) =>
  receipts.filter(({ cause }) => cause && callIds.includes(cause.callId))

/** Prints a conversation, live or stored, in the order in which it happened. */
export class Transcript {
  /** What the turn is doing just now. */
  activity = ''
  /** The ids of the queued memory writes that the user has not been asked about. */
  readonly unasked: string[] = []
  private readonly screen: Screen
  private readonly profile: Profile
  private readonly stream = new ReplyStream()
  private readonly calls = new Map<string, ToolCall>()
  private progress?: ToolProgress
  private hasStreamed = false
  private showing = Promise.resolve()

  constructor(screen: Screen, profile: Profile) {
    this.screen = screen
    this.profile = profile
  }

  /** Resolves once all that came before is printed. A receipt has to be read first. */
  caughtUp(): Promise<void> {
    return this.showing
  }

  print(block: Block, group?: string): void {
    this.inOrder(() => this.screen.print(block, group))
  }

  follow(event: TurnEvent, sessionId: string): void {
    this.inOrder(async () => {
      if (event.type === 'message') {
        const { message } = event
        const writes = message.role === 'tool'
        this.show(message, writes ? await this.receiptsOf(sessionId, [message.callId]) : [])
      } else if (event.type === 'text') {
        this.hasStreamed = true
        this.stream.push(event.text)
      } else if (event.type === 'warning') this.screen.print(warningRow(event.problem))
      else if (event.type === 'amended') this.showRecalled(event.message)
      else if (event.type === 'rewound')
        this.screen.print(noteRow('Asking again. The last answer is kept as an earlier version.'))
      this.progress = event.type === 'tool-progress' ? event.progress : undefined
      if (event.type !== 'tool-progress' || event.progress.status) this.activity = activityOf(event)
      this.screen.requestRender()
    })
  }

  replay(sessionId: string, messages: StoredMessage[]): void {
    this.inOrder(async () => {
      const receipts = await this.readReceipts(sessionId)
      const reviews = await listReviews(this.profile, sessionId, this.profile.host.now())
      for (const message of messages) {
        this.show(message, message.role === 'tool' ? causedBy(receipts, [message.callId]) : [])
        this.showRecalled(message)
        if (message.role === 'assistant' && message.problem) this.screen.print(problemRow(message.problem))
        if (message.role === 'assistant' && message.stop === 'stopped')
          this.screen.print(noteRow(t('chat.stopped')))
        const review = reviews.find(({ upTo }) => upTo === message.id)
        if (review) this.screen.print(backgroundReviewRow(review, causedBy(receipts, review.callIds)))
      }
    })
  }

  /** What the running call has printed, or what its sub-agents are doing. */
  underWay(width: number): string[] {
    const { output, tasks = [] } = this.progress ?? {}
    return [...(output ? outputTail(output)(width) : []), ...tasks.flatMap((task) => taskRow(task)(width))]
  }

  /** Also for a turn that ended without storing its reply. */
  endReply(): void {
    this.inOrder(() => this.printReply(this.stream.take()))
  }

  /** The end of the reply that is arriving. What has settled of it is printed. */
  renderOpenReply(width: number): string[] {
    this.printReply(this.stream.takeSettled())
    return this.stream.render(width)
  }

  private inOrder(step: () => void | Promise<void>): void {
    this.showing = this.showing
      .then(step)
      .catch((error: unknown) => this.screen.print(problemRow(problemOf(error))))
  }

  private printReply(text: string): void {
    if (text.trim()) this.screen.print(markdown(text))
  }

  private readReceipts(sessionId: string): Promise<Receipt[]> {
    return listReceipts(this.profile, sessionId).catch((error: unknown) => {
      this.screen.print(warningRow(problemOf(error)))
      return []
    })
  }

  private async receiptsOf(sessionId: string, callIds: string[]): Promise<Receipt[]> {
    const receipts = causedBy(await this.readReceipts(sessionId), callIds)
    for (const { status, subsystem, pendingId } of receipts)
      if (status === 'waiting' && subsystem === 'memory' && pendingId) this.unasked.push(pendingId)
    return receipts
  }

  private showRecalled(message: StoredMessage): void {
    if (message.role === 'user' && message.recalled) this.screen.print(recalledRow(message.recalled))
  }

  private show(message: StoredMessage, receipts: Receipt[]): void {
    if (message.role === 'user')
      this.screen.print(stack(userRow(message), message.recall && noteRow(recallWords(t, message.recall))))
    else if (message.role === 'note')
      this.screen.print(
        noteRow(message.kind === 'event' ? message.about.message : `${t(`notes.${message.kind}`)}.`),
      )
    else if (message.role === 'assistant') {
      const rest = this.stream.take()
      this.printReply(this.hasStreamed ? rest : message.text)
      this.hasStreamed = false
      for (const call of message.calls) this.calls.set(call.id, call)
    } else {
      const call = this.calls.get(message.callId) ?? { id: message.callId, name: message.name, input: {} }
      this.calls.delete(call.id)
      this.screen.print(toolRow(call, message, receipts), 'tools')
    }
  }
}

function activityOf(event: TurnEvent): string {
  if (event.type === 'status') return event.status.message
  if (event.type === 'tool-progress') return event.progress.status?.message ?? ''
  if (event.type === 'reasoning') return 'Thinking…'
  return event.type === 'tool-start' && event.call.name === 'terminal'
    ? `Running ${textOf(event.call.input.command)}`
    : ''
}
