import { createTranslator, type Language } from '#shared/i18n'
import type { Problem } from '#shared/problems'

const translator = createTranslator()
export const { i18n, say, sayFix } = translator

/** Needs no hook, because `App` renders the whole tree again when the language changes. */
export const t = i18n.t

/** A problem's cause and its next step, in one line. */
export const sayWithFix = (problem: Problem) => `${say(problem)} ${sayFix(problem)}`

export async function setLanguage(language: Language): Promise<void> {
  await translator.speak(language)
  document.documentElement.lang = language
}
