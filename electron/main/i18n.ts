import { createTranslator } from '#shared/i18n.ts'

export const { i18n, say, speak } = createTranslator()
export const t = i18n.t.bind(i18n)
