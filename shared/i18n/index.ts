export { firstSpoken, LANGUAGES, OWN_NAMES, type Language } from './languages.ts'
export { createTranslator } from './translator.ts'
