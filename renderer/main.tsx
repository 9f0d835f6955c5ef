import './ui/theme.css'
import './ui/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { I18nextProvider } from 'react-i18next'
import { byName } from '#renderer/lib/by-name.ts'
import { i18n, setLanguage } from '#renderer/lib/i18n.ts'
import { useApp } from '#renderer/lib/navigation.ts'
import { prime } from '#renderer/lib/remote.ts'
import { restCaretWhenIdle } from '#renderer/lib/rest-caret.ts'
import { App } from '#renderer/shell/app.tsx'
import { CrashGuard } from '#renderer/ui/crash-guard.tsx'
import { unwrap } from '#shared/problems'

/** Without it the views would fill one after another, each with a render and a trip of its own. */
async function readFirstScreen(): Promise<void> {
  const { state, status, sessions, memory, place } = unwrap(await window.talaria.firstScreen)
  if (place) useApp.setState({ view: place.view, sessions: byName(place.sessions) })
  const input = { profile: state.profile }
  prime('app.state', {}, { ok: true, value: state })
  prime('profile.status', input, status)
  prime('sessions.list', input, sessions)
  prime('memory.files', input, memory)
  await setLanguage(state.language)
}

function show(): void {
  const root = document.getElementById('root')
  if (!root) return
  createRoot(root).render(
    <StrictMode>
      <I18nextProvider i18n={i18n}>
        <CrashGuard>
          <App />
        </CrashGuard>
      </I18nextProvider>
    </StrictMode>,
  )
}

restCaretWhenIdle()
// If that fails, the views ask again and show what went wrong.
void readFirstScreen().then(show, show)
