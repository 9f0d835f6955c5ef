import { createTranslator } from '#shared/i18n.ts'

export const { i18n, say, sayFix } = createTranslator()
