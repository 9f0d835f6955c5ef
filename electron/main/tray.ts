import { app, Menu, Tray } from 'electron'
import type { PendingItem } from '#shared/changes'
import { i18n, t } from './i18n.ts'
import { resourcePath, type MainWindow } from './window.ts'

const iconFor = (count: number) => resourcePath('tray', `${count > 9 ? 'more' : count}.png`)

/** Returns the function that shows the waiting writes on it. */
export function createTray(window: MainWindow): (items: PendingItem[]) => void {
  const tray = new Tray(iconFor(0))
  tray.on('click', () => window.show())

  let shown: PendingItem[] = []
  const update = (items: PendingItem[]) => {
    shown = items
    const count = items.length
    const byProfile = [...Map.groupBy(items, ({ profile }) => profile)].map(([profile, own]) => ({
      label: t('shell.waitingIn', { profile, count: own.length }),
      click: () => window.show({ view: 'approvals', profile }),
    }))
    // The menu bar of macOS has room for the number itself.
    if (process.platform === 'darwin') tray.setTitle(count > 0 ? String(count) : '')
    else tray.setImage(iconFor(count))
    tray.setToolTip([app.name, ...byProfile.map(({ label }) => label)].join('\n'))
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: t('shell.open'), click: () => window.show() },
        { type: 'separator' },
        ...(count > 0 ? byProfile : [{ label: t('shell.nothingWaiting'), enabled: false }]),
        { type: 'separator' },
        { label: t('shell.quit'), click: () => app.quit() },
      ]),
    )
    app.setBadgeCount(count)
  }
  update(shown)
  i18n.on('languageChanged', () => update(shown))
  return update
}
