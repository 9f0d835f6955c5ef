import type { Profile } from '#core/config'
import { Conversation, type ChatOptions, type Said, type ShownDiffs } from '#core/conversation'
import { liveAfter, SILENT, type LiveReply } from '#shared/chat'
import type { Needle } from '#shared/erase'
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

const PROCESS_NEWS_MS = 250

const keyOf = (profile: string, sessionId = '') => `${profile}/${sessionId}`

/** The window's conversations, in any profile. Their work goes on when the window closes. */
export class Chats {
  private readonly open = new Map<string, Conversation>()
  private readonly replies = new Map<string, LiveReply>()
  /** By profile, since a diff that was shown in one chat may be approved in the next. */
  private readonly shown = new Map<string, ShownDiffs>()
  private readonly shell: Shell

  constructor(shell: Shell) {
    this.shell = shell
  }

  /** In one session, or in any of the profile. */
  isRunning(profile: string, sessionId?: string): boolean {
    return this.within(profile, sessionId).some(([, chat]) => chat.isBusy)
  }

  /** Whether its end will be announced. A message that is still being checked may be refused instead. */
  hasBegun(profile: string, sessionId: string): boolean {
    return this.replies.has(keyOf(profile, sessionId)) && this.isRunning(profile, sessionId)
  }

  /** Without a session id, returns a new chat with the user's current choices. */
  async of(profile: Profile, sessionId?: string): Promise<Conversation> {
    const { Conversation } = await import('#core/conversation/conversation.ts')
    const chat =
      (sessionId && this.open.get(keyOf(profile.id, sessionId))) ||
      new Conversation(profile, this.optionsFor(profile, sessionId))
    if (sessionId) this.open.set(keyOf(profile.id, sessionId), chat)
    return chat
  }

  /** Resolves to the session's id once the text is stored. The rest arrives as events. */
  async send(profile: Profile, sessionId: string | undefined, said: Said): Promise<string> {
    const chat = await this.of(profile, sessionId)
    const { session, ended } = await chat.send(said)
    this.open.set(keyOf(profile.id, session.id), chat)
    if (!sessionId) this.shell.newChats.begun(profile.id)
    void ended.then(({ status, problem, text }) => {
      const title = t(problem ? 'shell.turnFailed' : 'shell.turnEnded', { profile: profile.id })
      if (status !== 'stopped')
        this.shell.attention.call(profile.id, session.id, title, problem ? say(problem) : text)
    })
    return session.id
  }

  sendReplySoFar(profile: string, sessionId: string): void {
    const reply = this.replies.get(keyOf(profile, sessionId))
    if (reply) this.shell.window.send('chat.soFar', { profile, sessionId, reply })
  }

  /** What the user has allowed each of a profile's open sessions. */
  grantsIn(profile: string): Map<string, string>[] {
    return this.within(profile).map(([, chat]) => chat.runtime.grants)
  }

  /** Takes an erased text out of what the open sessions hold only in memory. */
  erase(profile: string, needle: Needle): void {
    for (const [, chat] of this.within(profile)) chat.processes.erase(needle)
  }

  find(profile: string, sessionId: string): Conversation | undefined {
    return this.open.get(keyOf(profile, sessionId))
  }

  /** Closes one session's chat, one profile's or all, and waits until their partial replies are stored. */
  async close(profile?: string, sessionId?: string): Promise<void> {
    const closing = this.within(profile, sessionId)
    for (const [key] of closing) this.open.delete(key)
    if (profile && !sessionId) this.shown.delete(profile)
    await Promise.all(closing.map(([, chat]) => chat.close()))
  }

  private within(profile?: string, sessionId?: string) {
    return [...this.open].filter(
      ([, chat]) =>
        (profile ?? chat.profile.id) === chat.profile.id && (sessionId ?? chat.sessionId) === chat.sessionId,
    )
  }

  private optionsFor({ id: profile }: Profile, resume?: string): ChatOptions {
    const { window, monitor, questions, newChats } = this.shell
    this.shown.set(profile, this.shown.get(profile) ?? new Map())
    let announcement: NodeJS.Timeout | undefined
    return {
      ...(resume ? { resume } : newChats.of(profile)),
      source: 'window',
      shown: this.shown.get(profile),
      ask: questions.askerFor(profile),
      onReview: () => monitor.touch(profile, 'sessions', 'memory', 'skills', 'pending'),
      onEvent: (event, sessionId) => {
        const key = keyOf(profile, sessionId)
        this.replies.set(key, liveAfter(this.replies.get(key) ?? SILENT, event))
        window.send('chat.event', { profile, sessionId, event })
        if (event.type === 'message' && event.message.role === 'tool')
          monitor.touch(profile, 'memory', 'skills', 'pending')
      },
      onProcesses(sessionId) {
        announcement ??= setTimeout(() => {
          announcement = undefined
          window.send('chat.processes', { profile, sessionId })
        }, PROCESS_NEWS_MS)
      },
      onWork: (sessionId, ended) => {
        const key = keyOf(profile, sessionId)
        this.replies.set(key, this.replies.get(key) ?? SILENT)
        monitor.touch(profile, 'sessions')
        void ended.then(({ status, problem }) => {
          this.replies.delete(key)
          window.send('chat.ended', { profile, sessionId, status, problem })
          monitor.touch(profile, 'sessions', 'skills')
        })
      },
    }
  }
}
