import type { Settings } from '#core/config'
import { switchOf } from '#shared/lib'
import type { Service } from '../lib/service.ts'

export interface ServiceEntry {
  /** Its section under `talaria:`, and the source of its sessions. */
  name: 'cron' | 'api' | 'telegram' | 'curator' | 'recall'
  /** Whether `talaria gateway` runs it even where the profile has not enabled it for the window. */
  isSetUp(settings: Settings): boolean
  /** A service that is off is never loaded. */
  load(): Promise<{ service: Service }>
  /** Its key is in .env. */
  needsEnv?: boolean
}

export const SERVICES: ServiceEntry[] = [
  { name: 'cron', isSetUp: () => true, load: () => import('../cron/service.ts') },
  {
    name: 'api',
    needsEnv: true,
    isSetUp: ({ env }) => switchOf(env.API_SERVER_ENABLED) === true,
    load: () => import('../api/service.ts'),
  },
  {
    name: 'telegram',
    needsEnv: true,
    isSetUp: ({ env }) => Boolean(env.TELEGRAM_BOT_TOKEN?.trim()),
    load: () => import('../telegram/service.ts'),
  },
  { name: 'curator', isSetUp: () => false, load: () => import('./curation.ts') },
  { name: 'recall', isSetUp: () => false, load: () => import('./external-memory.ts') },
]
