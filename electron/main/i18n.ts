import { createTranslator } from '#shared/i18n'

export const { i18n, say, speak } = createTranslator()
export const t = i18n.t.bind(i18n)
