import { createTranslator } from '#shared/i18n.ts'
import type { Language } from '#shared/languages.ts'

export const { i18n, say, sayFix } = createTranslator()

export function setLanguage(language: Language): void {
  document.documentElement.lang = language
  if (language !== i18n.language) void i18n.changeLanguage(language)
}
