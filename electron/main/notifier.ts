import type { Notification } from 'electron'
import { pendingKey, type PendingItem } from '#shared/changes'
import { mayNotify, notify } from './attention.ts'
import { say, t } from './i18n.ts'
import type { SavedState } from './saved-state.ts'
import type { MainWindow } from './window.ts'

/** A burst has ended when nothing new has come for this long. One that never ends is announced all the same. */
const QUIET_MS = 1200
const LONGEST_WAIT_MS = 15_000
/** Enough to remember a write that is rejected and later taken back. */
const REMEMBERED_AFTER_LEAVING = 500

/** Announces each pending write once, across restarts, and a burst of them as one. */
export class Notifier {
  private readonly state: SavedState
  private readonly window: MainWindow
  private items: PendingItem[] = []
  private burst?: { began: number; size: number; timer: NodeJS.Timeout }
  /** Kept referenced, since a garbage-collected notification no longer reports its click. */
  private shown?: { notification: Notification; keys: Set<string> }

  constructor(state: SavedState, window: MainWindow) {
    this.state = state
    this.window = window
  }

  update(items: PendingItem[]): void {
    this.items = items
    if (!items.some((item) => this.shown?.keys.has(pendingKey(item)))) this.withdraw()

    const size = this.unannounced().length
    if (size === 0 || size === this.burst?.size) return
    clearTimeout(this.burst?.timer)
    const began = this.burst?.began ?? Date.now()
    const wait = Math.min(QUIET_MS, began + LONGEST_WAIT_MS - Date.now())
    this.burst = { began, size, timer: setTimeout(() => this.announce(), wait) }
  }

  private unannounced(): PendingItem[] {
    const announced = new Set(this.state.value.announced)
    return this.items.filter((item) => !announced.has(pendingKey(item)))
  }

  private withdraw(): void {
    this.shown?.notification.close()
    this.shown = undefined
  }

  private announce(): void {
    this.burst = undefined
    const fresh = this.unannounced()
    const [first] = fresh
    if (!first) return
    const waiting = new Set(this.items.map(pendingKey))
    const left = this.state.value.announced
      .filter((key) => !waiting.has(key))
      .slice(-REMEMBERED_AFTER_LEAVING)
    this.state.update({ announced: [...left, ...waiting] })
    if (!mayNotify(this.state)) return

    this.withdraw()
    const profile = [...new Set(fresh.map((item) => item.profile))].join(', ')
    const title = t('shell.notification', { count: fresh.length, profile })
    const item = { profile: first.profile, subsystem: first.subsystem, id: first.id }
    const notification = notify(title, say(first.summary), () =>
      this.window.show({ view: 'approvals', item }),
    )
    this.shown = { notification, keys: new Set(fresh.map(pendingKey)) }
  }
}
