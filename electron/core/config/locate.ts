import { posix, win32 } from 'node:path'
import { expandPath, type Env } from '#core/platform'

export function locateHome(
  env: Env,
  userHome: string,
  platform: NodeJS.Platform,
): { root: string; namedProfile?: string } {
  const path = platform === 'win32' ? win32 : posix
  const chosen = env.HERMES_HOME?.trim()
  if (!chosen) {
    const suffix = env.HERMES_DATA_DIR_SUFFIX ?? ''
    if (platform !== 'win32') return { root: path.join(userHome, `.hermes${suffix}`) }
    const localData = env.LOCALAPPDATA?.trim() || path.join(userHome, 'AppData', 'Local')
    return { root: path.join(localData, `hermes${suffix}`) }
  }

  const home = path.resolve(expandPath(chosen, env, userHome, platform))
  const parent = path.dirname(home)
  return path.basename(parent) === 'profiles'
    ? { root: path.dirname(parent), namedProfile: path.basename(home) }
    : { root: home }
}
