import './ui/theme.css'
import './ui/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { I18nextProvider } from 'react-i18next'
import { App } from './app/app.tsx'
import { i18n } from './lib/i18n.ts'
import { CrashGuard } from './ui/crash-guard.tsx'

const root = document.getElementById('root')
if (root) {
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
