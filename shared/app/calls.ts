import { z } from 'zod'
import type { PendingRef } from '#shared/changes'
import type { SessionSummary } from '#shared/chat'
import { LANGUAGES, type Language } from '#shared/i18n'
import { call, name, profile, text } from '#shared/lib/call.ts'
import { MEMORY_TARGETS } from '#shared/memory'
import type { MemoryOverview } from '#shared/memory-editor'
import type { Problem, Result } from '#shared/problems'
import type { ProfileStatus, ProfileSummary, Soul } from '#shared/profiles'
import { VIEWS, type ActionId } from './actions.ts'

export const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  keepInTray: z.boolean(),
  startAtLogin: z.boolean(),
  notify: z.boolean(),
  language: z.enum(['system', ...LANGUAGES]),
  spellCheck: z.boolean(),
})
export type Preferences = z.infer<typeof preferences>

const place = z.object({
  view: z.enum(VIEWS),
  sessions: z.record(name, name.optional()),
  /** Of Settings. */
  section: name.optional(),
  /** Search's filter and the key of its chosen hit. What was typed is not stored, since an erase would miss it. */
  origin: name.optional(),
  chosen: name.optional(),
})
/** The view on show, the open session of each profile, and where Settings and Search stood. */
export type WindowPlace = z.infer<typeof place>

export interface HomeState {
  profiles: ProfileSummary[]
  /** The profile to show first. */
  profile: string
  notices: Problem[]
}

export interface AppState extends HomeState {
  preferences: Preferences
  /** The preference, with "system" resolved. */
  language: Language
  /** Whether turning spell-check on fetches dictionaries. */
  downloadsDictionaries: boolean
}

/** Where a notification, the tray, the menu or a second launch sends the window. */
export type Destination =
  | { view: 'approvals'; item?: PendingRef; profile?: string }
  | { view: 'chat'; profile: string; sessionId?: string }
  | { view: 'schedules' | 'surfaces'; profile: string }
  | { view: 'action'; action: ActionId }

export interface HomeScreen {
  state: HomeState
  status: Result<ProfileStatus>
  /** The most recent only. */
  sessions: Result<SessionSummary[]>
  memory: Result<MemoryOverview['files']>
}

/** All that the window shows first. */
export interface FirstScreen extends HomeScreen {
  state: AppState
  /** Where the window was when it was closed to the tray. */
  place?: WindowPlace
}

export const APP_CALLS = {
  'app.state': call<AppState>()({}),
  'app.hasTray': call<boolean>()({}),
  'app.showing': call<Destination | null>()(profile),
  'app.notificationsFail': call<boolean>()({}),
  'app.keepPlace': call()(place.shape),
  'app.setPreferences': call()(preferences.partial().shape),
  'app.reveal': call()({ ...profile, what: z.enum(['home', 'config', ...MEMORY_TARGETS]) }),
  'app.openLink': call()({ url: z.url({ protocol: /^https?$/ }) }),
  'app.zoom': call()({ step: z.literal([-1, 0, 1]) }),
  'app.copyDiagnostics': call()(profile),
  'app.log': call()({ entry: z.string().max(20_000) }),
  'app.copy': call()({ text }),

  'profile.status': call<ProfileStatus>()(profile),
  'profile.create': call<string>()({ ...profile, name }),
  'profile.clone': call<string>()({ ...profile, name }),
  'profile.rename': call<string>()({ ...profile, name }),
  'profile.delete': call()(profile),
  /** Null when the user cancels the file dialog, here and below. */
  'profile.export': call<{ path: string; notes: Problem[] } | null>()({
    ...profile,
    withSessions: z.boolean(),
  }),
  'profile.chooseArchive': call<{ file: string; name: string } | null>()({}),
  /** Imports the archive last chosen. */
  'profile.import': call<{ id: string; notes: Problem[] }>()({ name }),
  'profile.soul': call<Soul>()(profile),
  'profile.saveSoul': call<Soul>()({ ...profile, text, version: name }),
}

export interface AppEvents {
  navigate: Destination
}
