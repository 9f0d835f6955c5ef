import { join } from 'node:path'
import type { Host } from './host.ts'

/** Talaria's own folders outside every home, where each system wants them. */
export function userFolder({ env, userHome, platform }: Host, kind: 'data' | 'cache'): string {
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(userHome, 'AppData', 'Local'), 'Talaria')
  if (platform === 'darwin')
    return join(userHome, 'Library', kind === 'data' ? 'Application Support' : 'Caches', 'Talaria')
  const base =
    kind === 'data'
      ? env.XDG_DATA_HOME || join(userHome, '.local', 'share')
      : env.XDG_CACHE_HOME || join(userHome, '.cache')
  return join(base, 'talaria')
}
