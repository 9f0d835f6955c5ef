/** Electron cannot be asked what a tray shows, so what it is given on its way to the real one is noted. */
export function noteTray(app) {
  return app.evaluate(({ Tray }) => {
    globalThis.tray = {}
    for (const method of ['setImage', 'setContextMenu']) {
      const real = Tray.prototype[method]
      Tray.prototype[method] = function (value) {
        globalThis.tray[method] = value
        return real.call(this, value)
      }
    }
  })
}

export const shownInTray = (app) =>
  app.evaluate(() => ({
    icon: globalThis.tray.setImage?.split(/[\\/]/).at(-1),
    menu: globalThis.tray.setContextMenu?.items.map(({ label }) => label).filter(Boolean),
  }))
