import { app, BrowserWindow, Notification } from 'electron'
import type { Destination } from '#shared/app'
import { notificationText } from './notification-text.ts'
import type { SavedState } from './saved-state.ts'
import { resourcePath, type MainWindow } from './window.ts'

export const notices = { haveFailed: false }

export const mayNotify = (state: SavedState) => state.value.notify && Notification.isSupported()

export function notify(title: string, body: string, onClick: () => void): Notification {
  const notification = new Notification({ ...notificationText(title, body), icon: resourcePath('icon.png') })
  notification.on('click', onClick)
  // macOS shows none for an app that is not signed.
  notification.on('failed', () => {
    notices.haveFailed = true
    app.dock?.bounce()
    for (const window of BrowserWindow.getAllWindows()) window.flashFrame(!window.isFocused())
  })
  notification.show()
  return notification
}

/** Notifies the user that a session needs them, with at most one notification per session. */
export class Attention {
  private readonly window: MainWindow
  private readonly state: SavedState
  private readonly shown = new Map<string, Notification>()

  constructor(window: MainWindow, state: SavedState) {
    this.window = window
    this.state = state
  }

  call(profile: string, sessionId: string, title: string, body: string): void {
    if (this.window.isInFront) this.withdraw(profile, sessionId)
    else this.alert(`${profile}/${sessionId}`, title, body, { view: 'chat', profile, sessionId })
  }

  /** Notifies even when the window is in front, replacing the last notification with that key. */
  alert(key: string, title: string, body: string, destination: Destination): void {
    this.shown.get(key)?.close()
    if (mayNotify(this.state))
      this.shown.set(
        key,
        notify(title, body, () => this.window.show(destination)),
      )
  }

  withdraw(profile: string, sessionId: string): void {
    this.shown.get(`${profile}/${sessionId}`)?.close()
    this.shown.delete(`${profile}/${sessionId}`)
  }
}
