import type { Ask } from '#core/permissions'
import { subjectOf, type AskingSession, type OpenQuestion, type PermissionAnswer } from '#shared/permissions'
import { failure } from '#shared/problems'
import type { Attention } from './attention.ts'
import { t } from './i18n.ts'
import type { MainWindow } from './window.ts'

interface Waiting extends AskingSession {
  question: OpenQuestion
  settle(answer: PermissionAnswer): void
}

/** The commands and writes that wait for the user's permission: by id, oldest first. They outlive the window. */
export class Questions {
  private readonly window: MainWindow
  private readonly attention: Attention
  private readonly open = new Map<number, Waiting>()
  private nextId = 1

  constructor(window: MainWindow, attention: Attention) {
    this.window = window
    this.attention = attention
  }

  askerFor(profile: string): Ask {
    return async (question, { sessionId }, signal) => {
      if (signal.aborted) return 'deny'
      const id = this.nextId++
      const { promise, resolve } = Promise.withResolvers<PermissionAnswer>()
      signal.addEventListener('abort', () => resolve('deny'), { once: true })
      this.open.set(id, { profile, sessionId, question: { ...question, id }, settle: resolve })
      this.window.send('workspace.asks', { profile, sessionId })
      this.attention.call(
        profile,
        sessionId,
        t(question.kind === 'form' ? 'work.questionWaits' : 'shell.commandWaits', { profile }),
        subjectOf(question),
      )

      const answer = await promise
      this.open.delete(id)
      if (!this.waitingIn(profile, sessionId)) this.attention.withdraw(profile, sessionId)
      this.window.send('workspace.asks', { profile, sessionId })
      return answer
    }
  }

  asking(): (AskingSession & { id: number })[] {
    return [...this.open.values()].map(({ profile, sessionId, question }) => ({
      profile,
      sessionId,
      id: question.id,
    }))
  }

  waitingIn(profile: string, sessionId: string): OpenQuestion | null {
    return (
      this.open.values().find((open) => open.profile === profile && open.sessionId === sessionId)?.question ??
      null
    )
  }

  /** The id keeps a late click from answering the next question. */
  answer(profile: string, sessionId: string, id: number, answer: PermissionAnswer): void {
    const waiting = this.open.get(id)
    if (waiting?.profile !== profile || waiting.sessionId !== sessionId) throw failure('questionGone')
    waiting.settle(answer)
  }
}
