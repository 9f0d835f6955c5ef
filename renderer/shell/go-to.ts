import { showPending } from '#renderer/features/approvals'
import { showSession, showSettings, switchProfile, useApp } from '#renderer/lib'
import type { Destination } from '#shared/app'
import { isBlockedByDialog, runAction } from './actions.ts'

let waiting: MutationObserver | undefined

/** Navigates for a notification, the tray, the menu or a second launch, after any open dialog has closed. */
export function goTo(destination: Destination | null): void {
  if (!destination) return
  if (destination.view === 'action') {
    runAction(destination.action)
    return
  }
  waiting?.disconnect()
  if (isBlockedByDialog()) {
    waiting = new MutationObserver(() => goTo(destination))
    waiting.observe(document.body, { childList: true })
  } else if (destination.view === 'approvals') showPending(destination.item, destination.profile)
  else if (destination.view === 'schedules')
    useApp.setState({ view: 'schedules', profile: destination.profile })
  else if (destination.view === 'surfaces') showSettings('surfaces', destination.profile)
  else if (destination.view === 'chat' && destination.sessionId)
    showSession(destination.profile, destination.sessionId)
  else switchProfile(destination.profile)
}
