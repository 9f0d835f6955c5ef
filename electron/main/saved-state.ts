// What the window remembers for itself. It lives in Electron's userData, never in the Hermes home.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { writeAtomically } from '#core/platform'
import type { Preferences } from '#shared/app'
import { firstSpoken, type Language } from '#shared/i18n'
import { DOWNLOADS_DICTIONARIES } from './spelling.ts'
import { parseWindowState, type WindowState } from './window-state.ts'

export class SavedState {
  private readonly path = join(app.getPath('userData'), 'window.json')
  private saving = Promise.resolve()
  private isQueued = false
  value: WindowState

  constructor() {
    let stored: unknown
    try {
      stored = JSON.parse(readFileSync(this.path, 'utf8'))
    } catch {
      // Missing or damaged, it reads as the defaults.
    }
    this.value = parseWindowState(stored, { spellCheck: !DOWNLOADS_DICTIONARIES })
  }

  get preferences(): Preferences {
    const { theme, keepInTray, startAtLogin, notify, language, spellCheck } = this.value
    return { theme, keepInTray, startAtLogin, notify, language, spellCheck }
  }

  /** The preference, with "system" resolved. */
  get language(): Language {
    const { language } = this.value
    return language === 'system' ? firstSpoken(app.getPreferredSystemLanguages()) : language
  }

  /** At most one write runs and one waits, however fast the changes come. */
  update(changes: Partial<WindowState>): void {
    this.value = { ...this.value, ...changes }
    if (this.isQueued) return
    this.isQueued = true
    this.saving = this.saving
      .then(() => {
        this.isQueued = false
        return writeAtomically(this.path, JSON.stringify(this.value, null, 2))
      })
      .catch((error: unknown) => console.error(error))
  }

  saved(): Promise<void> {
    return this.saving
  }
}
