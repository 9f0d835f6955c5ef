// Plain JavaScript, because the command needs it before there is a build, or a Node that can run one.
const path = require('node:path')

/**
 * Talaria's own folders outside every home, where each system wants them. The cache holds none of the data.
 * @param {{ env: Readonly<Record<string, string | undefined>>, userHome: string, platform: NodeJS.Platform }} host
 * @param {'data' | 'cache' | 'window'} kind `window` is where Electron puts its userData.
 */
function userFolder({ env, userHome, platform }, kind) {
  if (platform === 'win32') {
    if (kind === 'window')
      return path.join(env.APPDATA || path.join(userHome, 'AppData', 'Roaming'), 'Talaria')
    const data = path.join(env.LOCALAPPDATA || path.join(userHome, 'AppData', 'Local'), 'Talaria')
    return kind === 'data' ? data : path.join(data, 'Cache')
  }
  if (platform === 'darwin')
    return path.join(userHome, 'Library', kind === 'cache' ? 'Caches' : 'Application Support', 'Talaria')
  if (kind === 'window') return path.join(env.XDG_CONFIG_HOME || path.join(userHome, '.config'), 'Talaria')
  const base =
    kind === 'data'
      ? env.XDG_DATA_HOME || path.join(userHome, '.local', 'share')
      : env.XDG_CACHE_HOME || path.join(userHome, '.cache')
  return path.join(base, 'talaria')
}

module.exports = { userFolder }
