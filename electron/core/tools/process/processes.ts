// A session's background commands. None outlives it.
import type { Writable } from 'node:stream'
import { randomBytes } from 'node:crypto'
import { KeyMask } from '#core/config'
import { CappedText } from '#core/platform'
import { eventNote, type NoteMessage } from '#shared/chat'
import { redactValue, type Needle } from '#shared/erase'
import { oneLine, truncate } from '#shared/lib'
import { failure, phrase, problemOf, type Phrase, type Problem } from '#shared/problems'
import type { RunningProcess } from '#shared/tools'
import { fitOutput, OUTPUT_ROOM, printable } from '../long-output.ts'
import { SessionRuntime } from '../runtime.ts'
import type { ToolContext, ToolResult } from '../tool.ts'

/** The longest that one call waits. */
export const MAX_SECONDS = 3600
/** How long a call waits for a first reaction, which saves the model a poll. */
export const SETTLE_MS = 300
const MAX_RUNNING = 64
const KEPT = { head: 0, tail: 200_000 }
const SHOWN_CHARS = 4000

export interface Ending {
  exitCode?: number | null
  told: (Phrase | Problem)[]
}

export class BackgroundProcess {
  readonly id = `proc_${randomBytes(6).toString('hex')}`
  command: string
  readonly startedAt: number
  output = new CappedText(KEPT)
  readonly stopper = new AbortController()
  /** How much of the output the model has been given. */
  polled = 0
  input?: Writable | null
  /** Input can come in pieces, but is judged by whole lines. */
  unfinishedLine = ''
  onOutput?: (text: string) => void
  ending?: Ending
  ended: Promise<void> = Promise.resolve()
  /** What the model is told of its end, unless it finds out first. */
  farewell?: NoteMessage

  constructor(command: string, startedAt: number) {
    this.command = command
    this.startedAt = startedAt
  }

  erase(needle: Needle): void {
    const kept = String(this.output)
    const unread = Math.min(this.output.length - this.polled, kept.length)
    this.polled = needle.positionsAfter(kept)(kept.length - unread)
    this.output = new CappedText(KEPT).add(needle.redact(kept))
    this.command = needle.redact(this.command)
  }
}

export class Processes implements AsyncDisposable {
  readonly all = new Map<string, BackgroundProcess>()
  private readonly runtime: SessionRuntime
  private mask?: KeyMask

  constructor(runtime: SessionRuntime) {
    this.runtime = runtime
  }

  /** For the user's list. */
  running(): RunningProcess[] {
    return [...this.all.values()]
      .filter(({ ending }) => !ending)
      .map(({ id, command, startedAt, output }) => ({
        id,
        command,
        startedAt,
        output: this.hidden(printable(String(output))).slice(-SHOWN_CHARS),
      }))
  }

  assertRoom(): void {
    if (this.running().length >= MAX_RUNNING) throw failure('tooManyProcesses', { most: MAX_RUNNING })
  }

  /** The model is told when a text in `awaited` is first printed. */
  start(
    { profile, mask }: ToolContext,
    command: string,
    run: (started: BackgroundProcess, onOutput: (text: string) => void) => Promise<Ending>,
    awaited: string[] = [],
  ): BackgroundProcess {
    const started = new BackgroundProcess(command, profile.host.now())
    const { id, stopper } = started
    const unseen = new Set(awaited)
    const names = () => ({ id, command: truncate(oneLine(mask.hide(started.command)), 120) })
    this.mask = mask
    this.all.set(id, started)
    started.ended = run(started, (text) => {
      started.output.add(text)
      started.onOutput?.(text)
      for (const wanted of unseen)
        if (String(started.output).includes(wanted) && unseen.delete(wanted))
          this.runtime.news.push(eventNote(phrase('processPrinted', { ...names(), text: wanted })))
      this.runtime.onProcesses?.()
    })
      .catch((error: unknown): Ending => ({ told: [problemOf(error)] }))
      .then((ending) => {
        const { exitCode, told } = (started.ending = ending)
        const about = stopper.signal.aborted
          ? phrase('processStopped', names())
          : typeof exitCode === 'number'
            ? phrase('processExited', { ...names(), exitCode })
            : phrase('processEnded', names())
        const farewell = eventNote(
          about,
          this.hidden([about, ...told].map(({ message }) => message).join('\n')),
        )
        this.runtime.news.push((started.farewell = farewell))
        this.runtime.onProcesses?.()
      })
    this.runtime.onProcesses?.()
    return started
  }

  /** What they print from now on is new text, and is left as it is. */
  erase(needle: Needle): void {
    for (const one of this.all.values()) one.erase(needle)
    const { news, onProcesses } = this.runtime
    for (const note of news) Object.assign(note, redactValue(note, needle))
    onProcesses?.()
  }

  find(id: string): BackgroundProcess {
    const found = this.all.get(id)
    if (!found) throw failure('processUnknown', { id })
    return found
  }

  async stop(id: string): Promise<void> {
    const found = this.find(id)
    if (!found.ending) found.stopper.abort()
    await found.ended
  }

  /** Its state for the model, with what it has printed since the model last looked. */
  async report(context: ToolContext, found: BackgroundProcess): Promise<ToolResult> {
    const { id, output, ending, stopper, farewell } = found
    const fresh = output.length > found.polled ? String(output).slice(found.polled - output.length) : ''
    found.polled = output.length
    const { news } = this.runtime
    if (farewell && news.includes(farewell)) news.splice(news.indexOf(farewell), 1)
    const { text, whole } = await fitOutput(context, printable(fresh), OUTPUT_ROOM)
    const status = !ending ? 'running' : stopper.signal.aborted ? 'killed' : 'exited'
    const notes = ending?.told.length ? ending.told.map(({ message }) => message) : undefined
    return {
      content: {
        success: true,
        session_id: id,
        status,
        exit_code: ending?.exitCode,
        output: text,
        ...whole,
        notes,
      },
      details: { printed: { kind: 'output', text }, exitCode: ending?.exitCode, isCut: whole?.truncated },
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([...this.all.keys()].map((id) => this.stop(id)))
  }

  private hidden(text: string): string {
    return this.mask?.hide(text) ?? text
  }
}
