// What a line of input sets going: a turn, a command, and the questions that follow from them.
import { runCommand } from '#core/conversation'
import { modelsAt } from '#core/models'
import type { Workspace } from '#core/permissions'
import { readCommand, readModelArgument, type ChatAction, type TurnEvent } from '#shared/chat'
import type { Permission } from '#shared/permissions'
import { attempt, phrase } from '#shared/problems'
import { explain } from '../lib/advice.ts'
import { commandOutput } from './commands.ts'
import type { Conversation, Said } from './conversation.ts'
import type { Choice, Prompt } from './prompt.ts'
import { noteRow, problemRow, requestRow, userRow, warningRow } from './rows.ts'
import type { Status } from './status.ts'
import { flow, indent, paragraph, safeLine, stack, t } from './text.ts'
import type { Transcript } from './transcript.ts'
import { welcome } from './welcome.ts'

const LISTED_MODELS = 30
const LISTING_SECONDS = 5

const PERMISSIONS: Choice<Permission>[] = [
  { key: 'y', label: 'Once', answer: 'once' },
  { key: 's', label: 'This session', answer: 'session' },
  { key: 'a', label: 'Always', answer: 'always' },
  { key: 'n', label: 'Deny', answer: 'deny' },
]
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
  chat: Conversation
  transcript: Transcript
  prompt: Prompt
  status: Status
  /** Runs work beside the input, until it ends or the user quits. */
  background(this: void, work: (signal: AbortSignal) => Promise<void>): void
}

export class Actions {
  isReviewing = false
  private readonly parts: Parts
  private readonly warned = new Set<string>()

  constructor(parts: Parts) {
    this.parts = parts
  }

  /** Resolves to whether the turn ended well. If this throws, the text was not taken. */
  async say(said: Said, signal: AbortSignal): Promise<boolean> {
    const { chat, transcript, background } = this.parts
    const turn = await chat.begin(said, {
      signal,
      onEvent: this.onEvent,
      ask: this.askLeave,
      onReview: ({ status }) => void (this.isReviewing = status === 'running'),
    })
    for (const warning of turn.warnings) {
      if (!this.warned.has(explain(warning))) transcript.print(warningRow(warning))
      this.warned.add(explain(warning))
    }
    const { status, problem } = await turn.run()
    transcript.endReply()
    if (status === 'stopped') transcript.print(noteRow(t('chat.stopped')))
    if (problem) transcript.print(stack(problemRow(problem), noteRow('/retry asks again.')))
    await transcript.caughtUp()
    // Whoever stops a turn wants no more requests made for it.
    if (status !== 'stopped') {
      background(async (quitting) => {
        const review = await turn.afterwards(quitting)
        this.isReviewing = false
        if (review) transcript.showReview(review, turn.session.id)
      })
    }
    return status === 'done'
  }

  async command(text: string, signal: AbortSignal): Promise<void> {
    const { chat, transcript } = this.parts
    transcript.print(userRow({ text }))
    const { command, argument } = readCommand(text)
    if (command.kind === 'chat') await this.onChat[command.action](argument, signal)
    else transcript.print(commandOutput(await runCommand(chat.profile, text)))
  }

  /** By the commands, which hold an approval to the diff that they last showed. */
  async askAboutWrite(id: string, signal: AbortSignal): Promise<void> {
    const { chat, transcript, prompt } = this.parts
    const shown = await attempt(() => runCommand(chat.profile, `/memory diff ${id}`))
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
    const output = await runCommand(chat.profile, `/memory ${verdict} ${id}`)
    transcript.print(commandOutput(output))
    if (output.problems.length > 0) transcript.unasked.unshift(id)
  }

  private readonly onEvent = (event: TurnEvent, sessionId: string) => {
    this.parts.transcript.follow(event, sessionId)
    if (event.type === 'message' && event.message.role === 'tool') this.parts.status.touch()
  }

  private readonly askLeave: NonNullable<Workspace['ask']> = async (question, _cause, signal) => {
    const { transcript, prompt } = this.parts
    transcript.print(requestRow(question))
    await transcript.caughtUp()
    const offersAlways = question.kind === 'command' && question.offersAlways
    const choices = PERMISSIONS.filter(({ answer }) => answer !== 'always' || offersAlways)
    const answer = await prompt.ask(t(`workspace.question.${question.kind}`), choices, signal)
    if (answer === 'session') transcript.print(noteRow('Allowed for this session.'))
    if (answer === 'always') transcript.print(noteRow('This exact command is now always allowed.'))
    return answer ?? 'deny'
  }

  private readonly onChat: Record<ChatAction, (argument: string, signal: AbortSignal) => Promise<void>> = {
    new: async () => {
      const { chat, transcript } = this.parts
      const resume = chat.resumeCommand()
      await chat.open()
      if (resume) transcript.print(noteRow(`To go back: ${resume}`))
      for (const block of await welcome(chat)) transcript.print(block)
    },

    model: (argument) => (argument ? this.chooseModel(argument) : this.listModels()),

    compress: async (_, signal) => {
      const sizes = await this.parts.chat.compress({ signal, onEvent: this.onEvent })
      this.parts.transcript.print(paragraph(phrase('commandCompressed', sizes).message))
    },

    retry: async (_, signal) => {
      const { chat, transcript, prompt } = this.parts
      const retrial = await chat.retrial()
      if (!retrial) {
        transcript.print(paragraph(phrase('commandNothingToRetry').message))
        return
      }
      const { usedTools, ...said } = retrial
      if (usedTools && !(await prompt.ask(`Drop the last answer? ${t('resend.writesStay')}`, YES_NO, signal)))
        return
      await this.say(said, signal)
    },
  }

  private async chooseModel(argument: string): Promise<void> {
    const wanted = readModelArgument(argument)
    await this.parts.chat.chooseModel(wanted)
    this.parts.transcript.print(paragraph(phrase('commandModelSet', { model: wanted.model }).message))
  }

  private async listModels(): Promise<void> {
    const { chat, transcript } = this.parts
    const settings = await chat.settings()
    const endpoint = chat.endpoint(settings)
    transcript.print(paragraph(`This session uses ${endpoint.model}. To change: /model NAME [--provider ID]`))
    const listed = await modelsAt(chat.profile, settings, endpoint, LISTING_SECONDS).catch(() => [])
    const names = listed.slice(0, LISTED_MODELS).map((name) => safeLine(name))
    if (listed.length > names.length) names.push(`and ${listed.length - names.length} more`)
    if (names.length > 0) transcript.print(stack(noteRow('On offer:'), indent(flow(names, '   '))))
  }
}
