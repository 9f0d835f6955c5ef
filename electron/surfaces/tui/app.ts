// The terminal app: handles keys, draws frames, and runs one piece of work at a time.
import { isKeyRelease, matchesKey } from '@earendil-works/pi-tui'
import { isCommand, runsAside } from '#shared/chat'
import { problemOf } from '#shared/problems'
import { Actions } from './actions.ts'
import { activityLine, queuedLines, SPINNER_MS } from './activity.ts'
import { isQuit, suggest } from './commands.ts'
import { Composer } from './composer.ts'
import { footer } from './footer.ts'
import type { OpenChat } from './open-chat.ts'
import { Prompt } from './prompt.ts'
import { noteRow } from './rows.ts'
import type { Screen } from './screen.ts'
import { Status } from './status.ts'
import { t } from './text.ts'
import { Transcript } from './transcript.ts'
import { troubleRow } from './welcome.ts'

interface Work {
  stop: AbortController
  since: number
  /** Set for a question about a pending write, which any input from the user cancels. */
  yields: boolean
}

export class App {
  readonly transcript: Transcript
  readonly status: Status
  readonly composer: Composer
  private readonly screen: Screen
  private readonly chat: OpenChat
  private readonly quit: () => void
  private readonly prompt: Prompt
  private readonly actions: Actions
  private readonly queued: string[] = []
  private readonly quitting = new AbortController()
  private readonly unfinished = new Set<Promise<void>>()
  private work?: Work

  constructor(screen: Screen, chat: OpenChat, quit: () => void) {
    const redraw = () => screen.requestRender()
    this.screen = screen
    this.chat = chat
    this.quit = quit
    this.transcript = new Transcript(screen, chat.profile)
    this.status = new Status(chat, redraw)
    this.composer = new Composer(
      screen,
      (typed) => suggest(typed, this.status),
      (text) => (isQuit(text) ? quit() : this.submit(text)),
    )
    this.prompt = new Prompt(this.composer, redraw)
    const { transcript, prompt, status } = this
    const background = (work: Promise<void>) => this.track(work)
    const onSteered = (text: string) => this.queued[0] === text && this.queued.shift()
    this.actions = new Actions({ chat, transcript, prompt, status, background, onSteered })
  }

  press(data: string): void {
    if (isKeyRelease(data) || this.quitting.signal.aborted) return
    if (matchesKey(data, 'ctrl+c')) this.interrupt()
    else if (matchesKey(data, 'ctrl+d') && !this.composer.getText()) this.quit()
    else if (matchesKey(data, 'ctrl+z') && process.platform !== 'win32') this.screen.suspend()
    else this.prompt.handleInput(data)
    this.screen.requestRender()
  }

  interrupt(): void {
    if (this.work && !this.work.stop.signal.aborted) {
      this.composer.giveBack(this.queued.splice(0))
      this.work.stop.abort()
    } else if (this.composer.getText()) this.composer.setText('')
    else this.quit()
    this.screen.requestRender()
  }

  /** Stops all work, and resolves once what it had is stored and shown. */
  async close(): Promise<void> {
    this.quitting.abort()
    this.work?.stop.abort()
    await Promise.all([...this.unfinished, this.status.close(), this.chat.close()])
    for (const text of [...this.queued, this.composer.draft].filter(Boolean))
      this.transcript.print(noteRow(`Not sent: ${text}`))
    await this.transcript.caughtUp()
  }

  render(width: number, height: number): string[] {
    const { composer, prompt, work } = this
    const isWorking = work && !work.yields
    composer.placeholder = prompt.isOpen ? '' : t(isWorking ? 'queue.placeholder' : 'chat.placeholder')
    const state = prompt.isOpen
      ? prompt.render(this.screen.isLastCut)(width)
      : isWorking
        ? [...this.transcript.underWay(width), activityLine(this.transcript.activity, work, width)]
        : this.actions.isReviewing
          ? noteRow(`Background review: ${t('review.running')}`)(width)
          : []
    const above = [...state, ...queuedLines(this.queued)]
    const controls = [
      '',
      ...above,
      ...composer.render(width),
      ...(composer.isShowingAutocomplete() ? [] : footer(this.status, this.chat)(width)),
    ]
    const reply = this.transcript.renderOpenReply(width)
    const room = height - controls.length - 1
    return reply.length > 0 && room > 0 ? ['', ...reply.slice(-room), ...controls] : controls
  }

  private submit(text: string): void {
    if (!text) return

    this.composer.addToHistory(text)
    if (this.work?.yields) this.work.stop.abort()
    // Looking at the queue of writes, or deciding one, need not wait for a turn.
    const isWorking = this.work && !this.work.yields
    if (isWorking && runsAside(text)) this.track(this.actions.command(text, this.quitting.signal))
    else {
      this.queued.push(text)
      // Behind a command, a message waits with it for the turn to end.
      if (isWorking && !this.queued.some((one) => isCommand(one, this.status.quick)))
        this.chat.conversation.steer({ text })
    }
    this.next()
  }

  private next(): void {
    if (this.work || this.quitting.signal.aborted) return
    const write = this.transcript.unasked.shift()
    const text = write ? undefined : this.queued.shift()
    if (write) this.start(true, (signal) => this.actions.askAboutWrite(write, signal))
    else if (text)
      this.start(false, (signal) =>
        isCommand(text, this.status.quick) ? this.actions.command(text, signal) : this.say(text, signal),
      )
  }

  private async say(text: string, signal: AbortSignal): Promise<void> {
    const wentWell = await this.actions.say({ text }, signal).catch((error: unknown) => {
      this.composer.giveBack([text, ...this.queued.splice(0)])
      throw error
    })
    // Queued messages go back to the input after a failure. A stop has already returned them.
    if (!wentWell && !signal.aborted) this.composer.giveBack(this.queued.splice(0))
  }

  private start(yields: boolean, task: (signal: AbortSignal) => Promise<void>): void {
    const stop = new AbortController()
    const spinner = yields ? undefined : setInterval(() => this.screen.requestRender(), SPINNER_MS)
    this.work = { stop, since: Date.now(), yields }
    this.transcript.activity = ''
    const done = task(stop.signal)
      .catch((error: unknown) => {
        if (!stop.signal.aborted) throw error
        this.transcript.print(noteRow(t('chat.stopped')))
      })
      .finally(() => {
        clearInterval(spinner)
        // After a stop the user is asked no more questions, and the writes stay queued.
        if (stop.signal.aborted) this.transcript.unasked.length = 0
        this.work = undefined
      })
    this.track(done)
  }

  private track(task: Promise<void>): void {
    const tracked = task
      .catch((error: unknown) => this.transcript.print(troubleRow(problemOf(error))))
      .then(() => this.transcript.caughtUp())
      .then(() => {
        this.unfinished.delete(tracked)
        this.status.touch()
        this.next()
        this.screen.requestRender()
      })
    this.unfinished.add(tracked)
  }
}
