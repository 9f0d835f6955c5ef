import { app } from 'electron'
import type { Host } from '#core/config'
import { failure } from '#shared/problems'
import { entryName, setDesktopEntry } from './login-entry.ts'

const HIDDEN_FLAG = 'hidden'
export const HOME_FLAG = 'hermes-home'

export async function setStartAtLogin(host: Host, on: boolean): Promise<void> {
  const name = entryName(host)
  // A login does not read the shell's profile, so the home is passed along.
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    `--${HIDDEN_FLAG}`,
    `--${HOME_FLAG}=${host.root}`,
  ]
  if (process.platform === 'linux') {
    // Starting at login skips the launcher, which normally names the Node for the built-in model.
    const node = !app.isPackaged && host.env.TALARIA_NODE
    const launcher = node ? ['env', `TALARIA_NODE=${node}`] : []
    const command = [...launcher, host.env.APPIMAGE ?? process.execPath, ...args]
    await setDesktopEntry(host, app.name, on ? command : undefined)
  } else if (process.platform === 'win32') {
    app.setLoginItemSettings({ openAtLogin: on, args: args.map((arg) => `"${arg}"`), ...(name && { name }) })
  } else {
    // macOS has one login item for an app, and passes it no arguments.
    if (!name) app.setLoginItemSettings({ openAtLogin: on })
    else if (on) throw failure('loginOtherHome', { root: host.root })
  }
}

export function startedAtLogin(): boolean {
  return (
    app.commandLine.hasSwitch(HIDDEN_FLAG) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  )
}
