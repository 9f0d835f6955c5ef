import { i18n } from '#renderer/lib'

export const dayOf = (at: number) => new Date(at).toLocaleDateString(i18n.language, { dateStyle: 'medium' })

export const momentOf = (at: number) =>
  new Date(at).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })
