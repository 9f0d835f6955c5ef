import type { MenuItemConstructorOptions as Item } from 'electron'
import type { menu } from '#shared/locales/en/ui/app.ts'
import { t } from './i18n.ts'

export const SEPARATOR: Item = { type: 'separator' }

/** One of Electron's own items, whose label would otherwise be English. */
export const role = (name: keyof typeof menu.roles, enabled = true): Item => ({
  role: name,
  label: t(`menu.roles.${name}`),
  enabled,
})
