import './app.css'
import { useEffect, useLayoutEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { actionForKey } from '#shared/actions.ts'
import type { AppState, Destination } from '#shared/ipc/app.ts'
import { ApprovalsView } from '../approvals/approvals-view.tsx'
import { loadInbox, showPending } from '../approvals/store.ts'
import { ChatView } from '../chat/chat-view.tsx'
import { setLanguage } from '../lib/i18n.ts'
import { call, on } from '../lib/ipc.ts'
import { useRemote } from '../lib/remote.ts'
import { MemoryDialogs } from '../memory/dialogs.tsx'
import { MemoryView } from '../memory/memory-view.tsx'
import { SchedulesView } from '../schedules/schedules-view.tsx'
import { SearchView } from '../search/search-view.tsx'
import { SettingsView } from '../settings/settings-view.tsx'
import { showSettings } from '../settings/store.ts'
import { SkillsView } from '../skills/skills-view.tsx'
import { CrashGuard } from '../ui/crash-guard.tsx'
import { Unloaded } from '../ui/states.tsx'
import { report, Toasts } from '../ui/toasts.tsx'
import { runAction } from './actions.ts'
import { Banners } from './banners.tsx'
import { Overlays } from './overlays.tsx'
import { IS_MAC } from './shortcut.tsx'
import { Sidebar } from './sidebar.tsx'
import { StatusBar } from './status-bar.tsx'
import { showSession, switchProfile, useApp } from './store.ts'

const PAGES = {
  chat: ChatView,
  memory: MemoryView,
  skills: SkillsView,
  approvals: ApprovalsView,
  schedules: SchedulesView,
  search: SearchView,
  settings: SettingsView,
}

function goTo(destination: Destination | null): void {
  if (destination?.view === 'action') runAction(destination.action)
  else if (destination?.view === 'approvals') showPending(destination.item, destination.profile)
  else if (destination?.view === 'schedules')
    useApp.setState({ view: 'schedules', profile: destination.profile })
  else if (destination?.view === 'surfaces') showSettings('surfaces', destination.profile)
  else if (destination?.view === 'chat' && destination.sessionId)
    showSession(destination.profile, destination.sessionId)
  else if (destination) switchProfile(destination.profile)
}

on('navigate', goTo)
report(loadInbox())

export function App() {
  const { value, problem } = useRemote('app.state', {})
  // Text from the core is worded without a hook, so the whole tree follows the language from here.
  useTranslation()
  const language = value?.language
  useLayoutEffect(() => {
    if (language) setLanguage(language)
  }, [language])
  return value ? <Shell state={value} /> : <Unloaded problem={problem} />
}

function Shell({ state }: { state: AppState }) {
  const chosen = useApp((app) => app.profile)
  const view = useApp((app) => app.view)
  const profile = chosen ?? state.profile
  const Page = PAGES[view]

  useEffect(() => {
    switchProfile(profile)
    report(call('app.showing', { profile }).then(goTo))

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
          <CrashGuard key={`${profile}/${view}`}>
            <Page profile={profile} />
          </CrashGuard>
        </main>
        <StatusBar profile={profile} />
      </div>
      <MemoryDialogs />
      <Overlays profile={profile} profiles={state.profiles} />
      <Toasts />
    </>
  )
}
