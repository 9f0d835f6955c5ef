// Plain JavaScript, because the command needs it before there is a build, or a Node that can run one.
import { join } from 'node:path'

/**
 * Talaria's own folders outside every home, where each system wants them. The cache holds none of the data.
 * @param {{ env: Readonly<Record<string, string | undefined>>, userHome: string, platform: NodeJS.Platform }} host
 * @param {'data' | 'cache' | 'window'} kind `window` is where Electron puts its userData.
 */
export function userFolder({ env, userHome, platform }, kind) {
  if (platform === 'win32') {
    if (kind === 'window') return join(env.APPDATA || join(userHome, 'AppData', 'Roaming'), 'Talaria')
    const data = join(env.LOCALAPPDATA || join(userHome, 'AppData', 'Local'), 'Talaria')
    return kind === 'data' ? data : join(data, 'Cache')
  }
  if (platform === 'darwin')
    return join(userHome, 'Library', kind === 'cache' ? 'Caches' : 'Application Support', 'Talaria')
  if (kind === 'window') return join(env.XDG_CONFIG_HOME || join(userHome, '.config'), 'Talaria')
  const base =
    kind === 'data'
      ? env.XDG_DATA_HOME || join(userHome, '.local', 'share')
      : env.XDG_CACHE_HOME || join(userHome, '.cache')
  return join(base, 'talaria')
}
