import { createTranslator } from '#shared/i18n.ts'
import type { Language } from '#shared/languages.ts'

const translator = createTranslator()
export const { i18n, say, sayFix } = translator

export async function setLanguage(language: Language): Promise<void> {
  await translator.speak(language)
  document.documentElement.lang = language
}
