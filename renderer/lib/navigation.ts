import { create } from 'zustand'
import type { View } from '#shared/app'
import type { Cause } from '#shared/changes'
import { byName, type ByName } from './by-name.ts'

interface AppStore {
  /** Unset until the user picks one; the main process says which to start in. */
  profile?: string
  view: View
  /** The open session of each profile. None means a new chat. */
  sessions: ByName<string>
  /** What to scroll to: a tool call by its id, or a message by its number. */
  sought?: string | number
  /** What the erase dialog is open for. */
  erasing?: { profile: string; text: string }
  /** How many erases have finished. The view is made anew after each, so that it keeps no copy of the text. */
  erasures: number
}

export const useApp = create<AppStore>(() => ({ view: 'chat', sessions: byName(), erasures: 0 }))

export const showView = (view: View) => useApp.setState({ view })
export const switchProfile = (profile: string) => useApp.setState({ profile })
export const askToErase = (profile: string, text: string) => useApp.setState({ erasing: { profile, text } })

export function showSession(profile: string, sessionId: string | undefined, sought?: string | number): void {
  useApp.setState(({ sessions }) => ({
    profile,
    view: 'chat',
    sessions: byName(sessions, { [profile]: sessionId }),
    sought,
  }))
}

export const showCause = (profile: string, { sessionId, callId }: Cause) =>
  showSession(profile, sessionId, callId)
