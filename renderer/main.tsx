import './ui/theme.css'
import './ui/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { I18nextProvider } from 'react-i18next'
import { i18n, prime, restCaretWhenIdle, setLanguage } from '#renderer/lib'
import { App } from '#renderer/shell/app.tsx'
import { returnTo } from '#renderer/shell/place.ts'
import { CrashGuard } from '#renderer/ui'
import { logFault, logged, logTo, unwrap } from '#shared/problems'

/** Loads the first screen's data in one IPC call, so that the views do not fill in one by one. */
async function readFirstScreen(): Promise<void> {
  const { state, status, sessions, memory, place } = unwrap(await window.talaria.firstScreen)
  if (place) returnTo(place)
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
  createRoot(root, { onCaughtError: logged('drawing a view') }).render(
    <StrictMode>
      <I18nextProvider i18n={i18n}>
        <CrashGuard>
          <App />
        </CrashGuard>
      </I18nextProvider>
    </StrictMode>,
  )
}

logTo((entry) => void window.talaria.call('app.log', { entry: entry.slice(0, 20_000) }))
addEventListener('error', ({ error }) => logFault('uncaught', error))
addEventListener('unhandledrejection', ({ reason }) => logFault('uncaught', reason))
restCaretWhenIdle()
// If the preload fails, each view makes its own call and shows the error.
void readFirstScreen().then(show, show)
