import { nativeTheme } from 'electron'
import { speak } from './i18n.ts'
import type { SavedState } from './saved-state.ts'
import { setSpellCheck } from './spelling.ts'

/** The menu and the tray follow the change of language by themselves. */
export async function applyPreferences({ preferences, language }: SavedState): Promise<void> {
  nativeTheme.themeSource = preferences.theme
  setSpellCheck(preferences.spellCheck, language)
  await speak(language)
}
