// What a line of input starts: a turn, a command, and the questions that follow from them.
import { runCommand, type Said } from '#core/conversation'
import { modelsAt } from '#core/models'
import { changesOf, lastTurnOf, type Retrial, type TurnEvent } from '#shared/chat'
import type { PermissionAnswer } from '#shared/permissions'
import { attempt, logged } from '#shared/problems'
import { ruleLine } from '#shared/rules'
import { explain } from '../lib/advice.ts'
import { commandOutput } from './commands.ts'
import { askForm } from './form.ts'
import type { OpenChat } from './open-chat.ts'
import { askPermission } from './permission.ts'
import type { Choice, Prompt } from './prompt.ts'
import { backgroundReviewRow, noteRow, problemRow, userRow, warningRow } from './rows.ts'
import type { Status } from './status.ts'
import { flow, indent, paragraph, safeLine, stack, t } from './text.ts'
import type { Transcript } from './transcript.ts'
import { welcome } from './welcome.ts'

const LISTED_MODELS = 30
const LISTING_SECONDS = 5

const VERDICTS: Choice<'approve' | 'reject' | undefined>[] = [
  { key: 'y', label: 'Approve', answer: 'approve' },
  { key: 'n', label: 'Reject', answer: 'reject' },
  { key: 'l', label: 'Later', answer: undefined },
]
const YES_NO: Choice<boolean>[] = [
  { key: 'y', label: 'Ask again', answer: true },
  { key: 'n', label: 'Keep the answer', answer: false },
]

interface Parts {
  chat: OpenChat
  transcript: Transcript
  prompt: Prompt
  status: Status
  /** Follows work that goes on beside the input. */
  background(this: void, work: Promise<void>): void
  /** The running turn has taken a message that was queued. */
  onSteered(this: void, text: string): void
}

export class Actions {
  isReviewing = false
  private readonly parts: Parts
  private asking: Promise<PermissionAnswer> = Promise.resolve('deny')
  private readonly warned = new Set<string>()

  constructor(parts: Parts) {
    this.parts = parts
    parts.chat.hooks = {
      onEvent: this.onEvent,
      // The terminal has room for one question, so the others wait for it.
      ask: (question, _, signal) =>
        (this.asking = this.asking.then(() =>
          question.kind === 'form'
            ? askForm(this.parts, question, signal)
            : askPermission(this.parts, question, signal),
        )),
      onProcesses() {
        const { length } = parts.chat.conversation.processes.running()
        if (length !== parts.status.processes) parts.status.touch()
      },
      onReview: ({ status }) => void (this.isReviewing = status === 'running'),
    }
  }

  /** Resolves to whether the turn ended well. If this throws, the text was not taken. */
  async say(said: Said, signal: AbortSignal): Promise<boolean> {
    const { chat, transcript, background } = this.parts
    const turn = await chat.send(said, signal)
    for (const warning of turn.warnings) {
      if (!this.warned.has(explain(warning))) transcript.print(warningRow(warning))
      this.warned.add(explain(warning))
    }
    const { status, problem, rules } = await turn.ended
    transcript.endReply()
    for (const rule of rules) transcript.print(noteRow(ruleLine(rule)))
    if (rules.some(({ heldBack }) => heldBack))
      transcript.print(noteRow('/let-through allows that call once.'))
    if (status === 'stopped') transcript.print(noteRow(t('chat.stopped')))
    if (problem)
      transcript.print(
        stack(
          problemRow(problem),
          noteRow(problem.code === 'outOfSteps' ? '/retry lets it continue.' : '/retry asks again.'),
        ),
      )
    const changed = new Set(
      lastTurnOf(chat.history)
        .flatMap(changesOf)
        .map(({ path }) => path),
    ).size
    if (changed > 0)
      transcript.print(
        noteRow(`${t('work.changed', { count: changed })}. /changes shows the diff, and can revert it.`),
      )
    await transcript.caughtUp()
    background(
      turn.reviewed.then((review) => {
        this.isReviewing = false
        if (review) transcript.print(backgroundReviewRow(review, review.receipts))
      }),
    )
    return status === 'done'
  }

  async command(text: string, signal: AbortSignal): Promise<void> {
    const { chat, transcript } = this.parts
    transcript.print(userRow({ text }))
    const output = await runCommand(chat.conversation, text, signal)
    if (output.opens === 'newChat') await this.startOver()
    else if (output.opens === 'models') await this.listModels()
    else if (output.retrial) await this.retry(output.retrial, signal)
    else transcript.print(commandOutput(output))
  }

  /** Goes through the slash commands, which tie an approval to the diff that was last shown. */
  async askAboutWrite(id: string, signal: AbortSignal): Promise<void> {
    const { chat, transcript, prompt } = this.parts
    const shown = await attempt(() => runCommand(chat.conversation, `/memory diff ${id}`))
    // It has been decided elsewhere.
    if (!shown.ok && shown.problem.code === 'pendingGone') return
    transcript.print(shown.ok ? commandOutput(shown.value) : problemRow(shown.problem))
    if (!shown.ok) return
    await transcript.caughtUp()
    const choices = shown.value.detail?.state === 'ready' ? VERDICTS : VERDICTS.slice(1)
    const verdict = await prompt.ask(`Apply this write to ${shown.value.detail?.target}?`, choices, signal)
    if (!verdict) {
      transcript.print(noteRow(`It stays queued: /memory approve ${id}`))
      return
    }
    const output = await runCommand(chat.conversation, `/memory ${verdict} ${id}`)
    transcript.print(commandOutput(output))
    if (output.problems.length > 0) transcript.unasked.unshift(id)
  }

  private readonly onEvent = (event: TurnEvent, sessionId: string) => {
    this.parts.transcript.follow(event, sessionId)
    if (event.type !== 'message') return
    if (event.message.role === 'tool') this.parts.status.touch()
    if (event.message.role === 'user' && event.message.steers) this.parts.onSteered(event.message.text)
  }

  private async startOver(): Promise<void> {
    const { chat, transcript, background } = this.parts
    const resume = chat.resumeCommand()
    background((await chat.startOver())[Symbol.asyncDispose]())
    if (resume) transcript.print(noteRow(`To go back: ${resume}`))
    for (const block of await welcome(chat)) transcript.print(block)
  }

  private async retry({ said, usedTools }: Retrial, signal: AbortSignal): Promise<void> {
    const question = `Ask again? ${t('resend.writesStay')}`
    if (!usedTools || (await this.parts.prompt.ask(question, YES_NO, signal))) await this.say(said, signal)
  }

  private async listModels(): Promise<void> {
    const { chat, transcript } = this.parts
    const settings = await chat.conversation.settings()
    const endpoint = await chat.conversation.endpoint(settings)
    transcript.print(paragraph(`This session uses ${endpoint.model}. To change: /model NAME [--provider ID]`))
    const listed = await modelsAt(chat.profile, settings, endpoint, LISTING_SECONDS).catch(
      logged('listing models', []),
    )
    const names = listed.slice(0, LISTED_MODELS).map((name) => safeLine(name))
    if (listed.length > names.length) names.push(`and ${listed.length - names.length} more`)
    if (names.length > 0) transcript.print(stack(noteRow('On offer:'), indent(flow(names, '   '))))
  }
}
