// Everything that Talaria stores for a profile. Erase, export, import and clone all read this list.
// A rename needs no entry, because a store names paths relative to the profile, whose folder moves whole.
import { ownPath, SIGN_INS_FILE, type Profile } from '#core/config'
import { dropUnsent } from '#core/external-memory'
import { dropRepliesHolding } from '#core/features/telegram'
import { forgetStates } from '#core/models'
import { exists } from '#core/platform'
import { deleteRows } from '#core/sessions'
import { eraseFromMemory } from './from-memory.ts'
import { eraseFromSearch } from './from-search.ts'

export interface Store {
  /** Its files and folders in the profile. A database's name covers its journal too. */
  paths: string[]
  /** How a text is taken out of it, or why it is not. */
  erase:
    | ((profile: Profile, text: string) => Promise<void>)
    | 'with memory'
    | 'holds no text'
    | 'is edited by the user'
  export: 'always' | 'with sessions' | 'never'
  clone: boolean
  deleteSessions?(profile: Profile, ids: string[]): Promise<void>
}

/** In the order of erasing. The entry itself goes last, so that an erase that fails can be tried again. */
export const STORES: Store[] = [
  {
    paths: ['talaria/sessions.db'],
    erase: eraseFromSearch,
    deleteSessions: (profile, ids) => deleteRows(profile, ids, profile.host.now()),
    export: 'with sessions',
    clone: false,
  },
  // A copy of this queue, or of the next, would send everything a second time.
  {
    paths: ['talaria/recall.db'],
    erase: (profile, text) => dropUnsent(profile, { holding: text }),
    deleteSessions: (profile, sessionIds) => dropUnsent(profile, { sessionIds }),
    export: 'never',
    clone: false,
  },
  {
    paths: ['talaria/telegram.db'],
    async erase(profile, text) {
      if (await exists(ownPath(profile, 'telegram.db'))) await dropRepliesHolding(profile, text)
    },
    export: 'never',
    clone: false,
  },
  // The built-in model's evaluated prompts are in the cache folder.
  {
    paths: [],
    erase: ({ host }) => forgetStates(host),
    deleteSessions: ({ host }) => forgetStates(host, 'conversation'),
    export: 'never',
    clone: false,
  },
  // The journal holds removed memory, and can name any path, which recovery would then write to.
  { paths: ['talaria/history.db'], erase: 'with memory', export: 'never', clone: false },
  { paths: ['talaria/pending'], erase: 'with memory', export: 'with sessions', clone: false },
  {
    paths: ['memories/MEMORY.md', 'memories/USER.md'],
    erase: eraseFromMemory,
    export: 'always',
    clone: true,
  },
  {
    paths: ['SOUL.md', 'config.yaml', 'skills'],
    erase: 'is edited by the user',
    export: 'always',
    clone: true,
  },
  { paths: ['cron'], erase: 'is edited by the user', export: 'always', clone: false },
  {
    paths: ['talaria/skills.db', 'talaria/checks.db', 'talaria/installed'],
    erase: 'holds no text',
    export: 'with sessions',
    clone: false,
  },
  {
    paths: [SIGN_INS_FILE, 'talaria/running', 'talaria/gateways'],
    erase: 'holds no text',
    export: 'never',
    clone: false,
  },
]

/** The store of a file in a profile. Windows ignores case, and dots and spaces at the end of a name. */
export function storeOf(file: string): Store | undefined {
  const name = `${file.toLowerCase()}/`.replace(/[. ]+\//g, '/').replace(/\.db-\w+\/$/, '.db/')
  return STORES.find(({ paths }) => paths.some((path) => name.startsWith(`${path.toLowerCase()}/`)))
}
