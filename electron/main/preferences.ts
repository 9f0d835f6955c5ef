import { app, nativeTheme } from 'electron'
import type { Preferences } from '#shared/ipc/app.ts'
import { firstSpoken, type Language } from '#shared/languages.ts'
import { speak } from './i18n.ts'
import { setSpellCheck } from './spelling.ts'

export const languageOf = ({ language }: Preferences): Language =>
  language === 'system' ? firstSpoken(app.getPreferredSystemLanguages()) : language

/** The menu and the tray follow the change of language by themselves. */
export async function applyPreferences(preferences: Preferences): Promise<void> {
  const language = languageOf(preferences)
  nativeTheme.themeSource = preferences.theme
  setSpellCheck(preferences.spellCheck, language)
  await speak(language)
}
