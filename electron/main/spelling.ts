import { app, session } from 'electron'
import type { Language } from '#shared/i18n'

/** macOS and Windows have checkers of their own. Elsewhere Chromium fetches a dictionary for each language. */
export const DOWNLOADS_DICTIONARIES = process.platform === 'linux'

/** Must run before the app is ready: a session fetches its languages' dictionaries even with checking off. */
export function holdBackDictionaries(): void {
  if (DOWNLOADS_DICTIONARIES) app.on('session-created', (created) => created.setSpellCheckerLanguages([]))
}

/** Checks in the system's languages and the window's. macOS picks the language itself. */
export function setSpellCheck(on: boolean, language: Language): void {
  const { defaultSession } = session
  const available = defaultSession.availableSpellCheckerLanguages
  const wanted = [...app.getPreferredSystemLanguages(), language === 'en' ? 'en-US' : language]
  // One dictionary for each language, in the region that the user prefers.
  const languages = [...Map.groupBy(wanted, (tag) => tag.replace(/-.*/, ''))].flatMap(
    ([base, tags]) => [...tags, base].find((tag) => available.includes(tag)) ?? [],
  )
  defaultSession.setSpellCheckerLanguages(on ? languages : [])
  defaultSession.setSpellCheckerEnabled(on)
}
