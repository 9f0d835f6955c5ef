import { beginTurn } from '#core/agent/turn.ts'
import type { Profile } from '#core/home/host.ts'
import type { Monitor } from './monitor.ts'
import type { MainWindow } from './window.ts'

/** The turns that this process is running. They go on when the window closes. */
export class Turns {
  private readonly running = new Map<string, { stop: AbortController; ended: Promise<void> }>()
  private readonly window: MainWindow
  private readonly monitor: Monitor

  constructor(window: MainWindow, monitor: Monitor) {
    this.window = window
    this.monitor = monitor
  }

  isRunning(profile: string, sessionId: string): boolean {
    return this.running.has(`${profile}/${sessionId}`)
  }

  /** Resolves to the session's id once the text is stored. The rest arrives as events. */
  async start(profile: Profile, resume?: string, text?: string): Promise<string> {
    const stop = new AbortController()
    const turn = await beginTurn(profile, {
      source: 'window',
      resume,
      text,
      signal: stop.signal,
      onEvent: (event, sessionId) => {
        this.window.send('chat.event', { profile: profile.id, sessionId, event })
        if (event.type === 'message' && event.message.role === 'tool')
          this.monitor.touch(profile.id, 'memory', 'skills', 'pending')
      },
    })
    const sessionId = turn.session.id
    const key = `${profile.id}/${sessionId}`
    const ended = turn.run().then(({ problem }) => {
      this.running.delete(key)
      this.window.send('chat.ended', { profile: profile.id, sessionId, problem })
      this.monitor.touch(profile.id, 'sessions')
    })
    this.running.set(key, { stop, ended })
    this.monitor.touch(profile.id, 'sessions')
    return sessionId
  }

  stop(profile: string, sessionId: string): void {
    this.running.get(`${profile}/${sessionId}`)?.stop.abort()
  }

  /** Stops them all, and waits until what they had so far is stored. */
  async stopAll(): Promise<void> {
    const turns = [...this.running.values()]
    for (const { stop } of turns) stop.abort()
    await Promise.all(turns.map(({ ended }) => ended))
  }
}
