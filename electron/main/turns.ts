import type { SessionWork, TurnRequest } from '#core/agent'
import type { Profile } from '#core/config'
import { liveAfter, SILENT, type LiveReply } from '#shared/chat'
import type { Events } from '#shared/ipc'
import { failure } from '#shared/problems'
import type { Attention } from './attention.ts'
import { say, t } from './i18n.ts'
import type { Monitor } from './monitor.ts'
import type { NewChats } from './new-chats.ts'
import type { Questions } from './questions.ts'
import type { MainWindow } from './window.ts'

interface Shell {
  window: MainWindow
  monitor: Monitor
  attention: Attention
  questions: Questions
  newChats: NewChats
}

type Ending = Pick<Events['chat.ended'], 'status' | 'problem'>

/** The work that this process is doing on sessions, in any profile. It goes on when the window closes. */
export class Turns {
  private readonly running = new Map<string, { stop: AbortController; ended: Promise<unknown> }>()
  private readonly replies = new Map<string, LiveReply>()
  private readonly reviews = new Set<Promise<unknown>>()
  private readonly quitting = new AbortController()
  private readonly shell: Shell

  constructor(shell: Shell) {
    this.shell = shell
  }

  /** In one session, or in any of the profile. */
  isRunning(profile: string, sessionId?: string): boolean {
    return sessionId
      ? this.running.has(`${profile}/${sessionId}`)
      : this.running.keys().some((key) => key.startsWith(`${profile}/`))
  }

  /** Resolves to the session's id once the text is stored. The rest arrives as events. */
  async start(
    profile: Profile,
    input: Pick<TurnRequest, 'resume' | 'text' | 'attachments' | 'replaces'>,
  ): Promise<string> {
    const { attention, questions, monitor, newChats } = this.shell
    const { beginTurn } = await import('#core/agent/turn.ts')
    const stop = new AbortController()
    const opening = input.resume ? {} : newChats.of(profile.id)
    const turn = await beginTurn(profile, {
      ...input,
      ...opening,
      ...this.workFor(profile, stop),
      ask: questions.askerFor(profile.id),
      onReview: () => monitor.touch(profile.id, 'sessions', 'memory', 'skills', 'pending'),
    })
    if (!input.resume) newChats.begun(profile.id)

    const { id } = turn.session
    const ended = turn.run().then(({ status, problem, text }) => {
      const title = t(problem ? 'shell.turnFailed' : 'shell.turnEnded', { profile: profile.id })
      if (status !== 'stopped') attention.call(profile.id, id, title, problem ? say(problem) : text)
      return { status, problem }
    })
    this.track(profile, id, stop, ended)
    const review = ended
      .then(() => turn.afterwards(this.quitting.signal))
      .finally(() => this.reviews.delete(review))
    this.reviews.add(review)
    return id
  }

  /** Runs something other than a turn, such as a compression, so that it shows as work and can be stopped. */
  act<T>(
    profile: Profile,
    sessionId: string,
    action: (profile: Profile, id: string, work: SessionWork) => Promise<T>,
  ): Promise<T> {
    if (this.isRunning(profile.id, sessionId)) throw failure('turnRunning')
    const stop = new AbortController()
    const result = action(profile, sessionId, this.workFor(profile, stop))
    // A failure goes to the caller.
    const ending = (): Ending => ({ status: stop.signal.aborted ? 'stopped' : 'done' })
    this.track(profile, sessionId, stop, result.then(ending, ending))
    return result
  }

  sendReplySoFar(profile: string, sessionId: string): void {
    const reply = this.replies.get(`${profile}/${sessionId}`)
    if (reply) this.shell.window.send('chat.soFar', { profile, sessionId, reply })
  }

  stop(profile: string, sessionId: string): void {
    this.running.get(`${profile}/${sessionId}`)?.stop.abort()
  }

  /** Stops them all, and waits until what they had so far is stored. */
  async stopAll(): Promise<void> {
    const turns = [...this.running.values()]
    for (const { stop } of turns) stop.abort()
    this.quitting.abort()
    await Promise.all([...turns.map(({ ended }) => ended), ...this.reviews])
  }

  private workFor(profile: Profile, stop: AbortController): SessionWork {
    const { window, monitor } = this.shell
    return {
      source: 'window',
      signal: stop.signal,
      onEvent: (event, sessionId) => {
        const key = `${profile.id}/${sessionId}`
        this.replies.set(key, liveAfter(this.replies.get(key) ?? SILENT, event))
        window.send('chat.event', { profile: profile.id, sessionId, event })
        if (event.type === 'message' && event.message.role === 'tool')
          monitor.touch(profile.id, 'memory', 'skills', 'pending')
      },
    }
  }

  private track(profile: Profile, sessionId: string, stop: AbortController, ending: Promise<Ending>): void {
    const { window, monitor } = this.shell
    const key = `${profile.id}/${sessionId}`
    const ended = ending.then((end) => {
      this.running.delete(key)
      this.replies.delete(key)
      window.send('chat.ended', { profile: profile.id, sessionId, ...end })
      monitor.touch(profile.id, 'sessions', 'skills')
    })
    this.running.set(key, { stop, ended })
    monitor.touch(profile.id, 'sessions')
  }
}
