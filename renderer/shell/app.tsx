import './app.css'
import { Activity, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { loadInbox } from '#renderer/features/approvals'
import { ChatView } from '#renderer/features/chat'
import { useMemory } from '#renderer/features/memory'
import {
  awaitFirstFrame,
  call,
  firstFrame,
  IS_MAC,
  on,
  setLanguage,
  switchProfile,
  useApp,
  useRemote,
} from '#renderer/lib'
import { afterFirstFrame, CrashGuard, onDemand, report, Toasts, Unloaded } from '#renderer/ui'
import { actionForKey, type AppState } from '#shared/app'
import { runAction, useOverlay } from './actions.ts'
import { AskingElsewhere } from './asking-elsewhere.tsx'
import { Banners } from './banners.tsx'
import { goTo } from './go-to.ts'
import { PlaceKeeper } from './place.ts'
import { Sidebar } from './sidebar.tsx'
import { StatusBar } from './status-bar.tsx'

// Every view but the chat loads on demand, to keep startup fast.
const ApprovalsView = onDemand(
  async () => (await import('#renderer/features/approvals/approvals-view.tsx')).ApprovalsView,
)
const MemoryView = onDemand(
  async () => (await import('#renderer/features/memory/memory-view.tsx')).MemoryView,
)
const SchedulesView = onDemand(
  async () => (await import('#renderer/features/schedules/schedules-view.tsx')).SchedulesView,
)
const SearchView = onDemand(
  async () => (await import('#renderer/features/search/search-view.tsx')).SearchView,
)
const SettingsView = onDemand(
  async () => (await import('#renderer/features/settings/settings-view.tsx')).SettingsView,
)
const SkillsView = onDemand(
  async () => (await import('#renderer/features/skills/skills-view.tsx')).SkillsView,
)
const MemoryDialogs = onDemand(
  async () => (await import('#renderer/features/memory/dialogs.tsx')).MemoryDialogs,
)
const EraseDialog = onDemand(
  async () => (await import('#renderer/features/erase/erase-dialog.tsx')).EraseDialog,
)
const Overlays = afterFirstFrame(async () => (await import('./overlays.tsx')).Overlays)

const PAGES = {
  chat: ChatView,
  memory: MemoryView,
  skills: SkillsView,
  approvals: ApprovalsView,
  schedules: SchedulesView,
  search: SearchView,
  settings: SettingsView,
}

on('navigate', goTo)
report(firstFrame.then(loadInbox))

export function App() {
  const { value, problem } = useRemote('app.state', {})
  // Renders the whole tree again when the language changes, since `t` and `say` do not subscribe.
  useTranslation()
  const language = value?.language
  useEffect(() => {
    if (language) report(setLanguage(language))
  }, [language])
  useEffect(awaitFirstFrame, [])
  return value ? <Shell state={value} /> : <Unloaded problem={problem} />
}

/** Once visited, Settings is only hidden, so that its forms keep what was typed. */
function Pages({ profile }: { profile: string }) {
  const shown = useApp(({ view }) => view)
  const [keepsSettings, setKeepsSettings] = useState(false)
  if (shown === 'settings' && !keepsSettings) setKeepsSettings(true)
  const views = keepsSettings && shown !== 'settings' ? ([shown, 'settings'] as const) : [shown]
  return views.map((view) => {
    const Page = PAGES[view]
    return (
      <Activity key={view} mode={view === shown ? 'visible' : 'hidden'}>
        <CrashGuard>
          <Page profile={profile} />
        </CrashGuard>
      </Activity>
    )
  })
}

function Shell({ state }: { state: AppState }) {
  const chosen = useApp((app) => app.profile)
  const erasing = useApp((app) => app.erasing)
  const erasures = useApp((app) => app.erasures)
  const profile = chosen ?? state.profile
  const hasDialog = useMemory(({ dialog }) => dialog !== undefined)
  const hasOverlay = useOverlay(({ overlay }) => overlay !== undefined)

  useEffect(() => {
    switchProfile(profile)
    report(firstFrame.then(() => call('app.showing', { profile })).then(goTo))

    function onKeyDown(event: KeyboardEvent) {
      const action = event.defaultPrevented ? undefined : actionForKey(event, IS_MAC)
      if (!action) return
      // Keeps the menu, which has the same shortcut, from running it again.
      event.preventDefault()
      runAction(action)
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [profile])

  return (
    <>
      <div className="app">
        <Sidebar profile={profile} profiles={state.profiles} />
        <main>
          <Banners profile={profile} notices={state.notices} />
          <Pages key={`${profile}/${erasures}`} profile={profile} />
        </main>
        <StatusBar profile={profile} />
      </div>
      {hasDialog && <MemoryDialogs />}
      {erasing && <EraseDialog {...erasing} />}
      {hasOverlay && <Overlays profile={profile} profiles={state.profiles} />}
      <PlaceKeeper />
      <Toasts>
        <AskingElsewhere />
      </Toasts>
    </>
  )
}
