import { z } from 'zod'
import type { PendingRef } from '../changes.ts'
import { MEMORY_TARGETS } from '../memory-text.ts'
import type { Problem } from '../problem.ts'
import type { ProfileStatus, ProfileSummary } from '../profiles.ts'
import { call, name, profile, subsystem, text } from './call.ts'

export const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  keepInTray: z.boolean(),
  startAtLogin: z.boolean(),
  notify: z.boolean(),
})
export type Preferences = z.infer<typeof preferences>

export interface AppState {
  profiles: ProfileSummary[]
  /** The profile to show first. */
  profile: string
  notices: Problem[]
  preferences: Preferences
}

/** Where a notification, the tray or a second launch sends the window. */
export type Destination =
  | { view: 'approvals'; item?: PendingRef; profile?: string }
  | { view: 'chat'; profile: string; sessionId?: string }

export const APP_CALLS = {
  'app.state': call<AppState>()({}),
  'app.hasTray': call<boolean>()({}),
  'app.showing': call<Destination | null>()(profile),
  'app.setPreferences': call()(preferences.partial().shape),
  'app.reveal': call()({ ...profile, what: z.enum(['home', 'config', ...MEMORY_TARGETS]) }),
  'app.openLink': call()({ url: z.url({ protocol: /^https?$/ }) }),
  'app.copy': call()({ text }),

  'profile.status': call<ProfileStatus>()(profile),
  'profile.create': call<string>()({ ...profile, name }),
  'profile.setApproval': call()({ ...subsystem, on: z.boolean() }),
}

export interface AppEvents {
  navigate: Destination
}
