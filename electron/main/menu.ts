import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { acceleratorOf, labelKey, VIEWS, type ActionId } from '#shared/app'
import { i18n, t } from './i18n.ts'
import { role, SEPARATOR } from './menu-items.ts'
import type { MainWindow } from './window.ts'

export function installMenu(window: MainWindow): void {
  const install = () => Menu.setApplicationMenu(Menu.buildFromTemplate(template(window)))
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() })
  install()
  i18n.on('languageChanged', install)
}

function template(window: MainWindow): Item[] {
  const action = (id: ActionId): Item => ({
    id,
    label: t(labelKey(id)),
    accelerator: acceleratorOf(id),
    click: () => window.show({ view: 'action', action: id }),
  })
  const settings: Item = {
    ...action('settings'),
    id: 'preferences',
    label: t('menu.settings'),
    accelerator: 'CmdOrCtrl+,',
  }
  const isMac = process.platform === 'darwin'
  const onMac = (...items: Item[]) => (isMac ? items : [])
  const elsewhere = (...items: Item[]) => (isMac ? [] : items)

  return [
    ...onMac({
      label: app.name,
      submenu: [
        role('about'),
        SEPARATOR,
        settings,
        SEPARATOR,
        role('services'),
        SEPARATOR,
        role('hide'),
        role('hideOthers'),
        role('unhide'),
        SEPARATOR,
        role('quit'),
      ],
    }),
    {
      label: t('menu.file'),
      submenu: [
        action('newChat'),
        SEPARATOR,
        action('newProfile'),
        action('cloneProfile'),
        action('importProfile'),
        SEPARATOR,
        action('renameProfile'),
        action('exportProfile'),
        action('deleteProfile'),
        action('revealProfile'),
        SEPARATOR,
        ...onMac(role('close')),
        ...elsewhere(settings, SEPARATOR, role('quit')),
      ],
    },
    {
      label: t('menu.edit'),
      submenu: [
        role('undo'),
        role('redo'),
        SEPARATOR,
        role('cut'),
        role('copy'),
        role('paste'),
        role('selectAll'),
        SEPARATOR,
        action('eraseText'),
      ],
    },
    {
      label: t('menu.view'),
      submenu: [
        action('palette'),
        SEPARATOR,
        ...VIEWS.map(action),
        SEPARATOR,
        action('zoomIn'),
        action('zoomOut'),
        action('zoomReset'),
        SEPARATOR,
        role('togglefullscreen'),
      ],
    },
    {
      label: t('menu.window'),
      role: 'window',
      submenu: [
        role('minimize'),
        ...onMac(role('zoom'), SEPARATOR, role('front')),
        ...elsewhere(role('close')),
      ],
    },
    { label: t('menu.help'), role: 'help', submenu: [action('shortcuts'), ...elsewhere(role('about'))] },
  ]
}
