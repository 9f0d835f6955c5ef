import { Notification } from 'electron'
import { plainBody } from './notifier.ts'
import type { SavedState } from './saved-state.ts'
import { resourcePath, type MainWindow } from './window.ts'

/** Tells a user who is looking elsewhere that a session needs them. A session has one notification at most. */
export class Attention {
  private readonly window: MainWindow
  private readonly state: SavedState
  private readonly shown = new Map<string, Notification>()

  constructor(window: MainWindow, state: SavedState) {
    this.window = window
    this.state = state
  }

  call(profile: string, sessionId: string, title: string, body: string): void {
    this.withdraw(profile, sessionId)
    if (this.window.isInFront || !this.state.value.notify || !Notification.isSupported()) return
    const notification = new Notification({ title, body: plainBody(body), icon: resourcePath('icon.png') })
    notification.on('click', () => this.window.show({ view: 'chat', profile, sessionId }))
    notification.show()
    this.shown.set(`${profile}/${sessionId}`, notification)
  }

  withdraw(profile: string, sessionId: string): void {
    this.shown.get(`${profile}/${sessionId}`)?.close()
    this.shown.delete(`${profile}/${sessionId}`)
  }
}
