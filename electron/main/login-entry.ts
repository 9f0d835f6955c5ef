// What starts a home at login. Each home has an entry of its own.
import { join } from 'node:path'
import { locateHome, type Host } from '#core/config'
import { readBytes, removeFile, sha256, writeAtomically } from '#core/platform'
import { LIMITS } from '#shared/lib'

/** Undefined for the default home, whose entry has the app's own name. */
export function entryName({ root, env, userHome, platform }: Host): string | undefined {
  const usual = locateHome({ LOCALAPPDATA: env.LOCALAPPDATA }, userHome, platform).root
  return root === usual ? undefined : `talaria-${sha256(root).slice(0, 16)}`
}

/** One argument of a desktop entry's Exec line, which is unescaped twice. */
function quoted(argument: string): string {
  return `"${argument.replace(/["`$\\]/g, '\\$&')}"`
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')
    .replaceAll('\n', '\\n')
}

/** Without a command, the home's entry is removed. */
export async function setDesktopEntry(host: Host, title: string, command?: string[]): Promise<void> {
  const folder = join(host.env.XDG_CONFIG_HOME || join(host.userHome, '.config'), 'autostart')
  const usual = join(folder, 'talaria.desktop')
  const name = entryName(host)
  const own = name ? join(folder, `${name}.desktop`) : usual
  const exec = command?.map(quoted).join(' ')
  if (exec) await writeAtomically(own, `[Desktop Entry]\nType=Application\nName=${title}\nExec=${exec}\n`)
  else await removeFile(own)

  // An entry under the usual name may start this home too.
  const bytes = name && (await readBytes(usual, LIMITS.fileBytes))
  const homeArgumentEnd = `=${quoted(host.root).slice(1)}`
  if (bytes && new TextDecoder().decode(bytes).includes(homeArgumentEnd)) await removeFile(usual)
}
