import { createTranslator, type Language } from '#shared/i18n'

const translator = createTranslator()
export const { i18n, say, sayFix } = translator

export async function setLanguage(language: Language): Promise<void> {
  await translator.speak(language)
  document.documentElement.lang = language
}
