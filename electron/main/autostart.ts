import { join } from 'node:path'
import { app } from 'electron'
import type { Host } from '#core/home/host.ts'
import { removeFile, writeAtomically } from '#core/home/write-file.ts'

const HIDDEN_FLAG = 'hidden'
export const HOME_FLAG = 'hermes-home'

/** One argument of a desktop entry's Exec line, which is unescaped twice. */
function quoted(argument: string): string {
  return `"${argument.replace(/["`$\\]/g, '\\$&')}"`
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')
    .replaceAll('\n', '\\n')
}

export async function setStartAtLogin(host: Host, on: boolean): Promise<void> {
  // A login does not read the shell's profile, so the home is passed along.
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    `--${HIDDEN_FLAG}`,
    `--${HOME_FLAG}=${host.root}`,
  ]
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({
      openAtLogin: on,
      args: args.map((arg) => (process.platform === 'win32' ? `"${arg}"` : arg)),
    })
    return
  }
  const path = join(
    host.env.XDG_CONFIG_HOME || join(host.userHome, '.config'),
    'autostart',
    'talaria.desktop',
  )
  const command = [host.env.APPIMAGE ?? process.execPath, ...args].map(quoted).join(' ')
  if (on)
    await writeAtomically(path, `[Desktop Entry]\nType=Application\nName=${app.name}\nExec=${command}\n`)
  else await removeFile(path)
}

export function startedAtLogin(): boolean {
  return (
    app.commandLine.hasSwitch(HIDDEN_FLAG) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  )
}
