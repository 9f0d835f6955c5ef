// Everything that Talaria stores for a profile. Erase, export, import and clone all read this list.
// A rename needs no entry, because a store names paths relative to the profile, whose folder moves whole.
import { rm } from 'node:fs/promises'
import { outputDir, ownPath, SIGN_INS_FILE, type Profile } from '#core/config'
import { dropUnsent } from '#core/external-memory'
import { forgetStates } from '#core/models'
import { exists } from '#core/platform'
import { forgetRecallsIn } from '#core/recall'
import { forgetRulesIn } from '#core/rules'
import { deleteRows, dropTermIndex, unindexSessions } from '#core/sessions'
import { phrase, type Phrase } from '#shared/problems'
import type { Eraser } from './eraser.ts'
import { databaseEraser } from './from-database.ts'
import { logEraser, longResultEraser, outputEraser, putBackEraser, skillCacheEraser } from './from-files.ts'
import { historyEraser } from './from-history.ts'
import { memoryEraser, notesEraser, pendingEraser } from './from-memory.ts'
import { sessionsEraser } from './from-sessions.ts'
import { giveBackSpace } from './shrink.ts'

export interface Store {
  /** Its files and folders in the profile. A database's name covers its journal too. */
  paths: string[]
  /** How a text is found and taken out. A store that is never changed has the words that list it as remaining. */
  erase: Eraser | Phrase
  export: 'always' | 'with sessions' | 'never'
  clone: boolean
  deleteSessions?(profile: Profile, ids: string[]): Promise<void>
}

const inCacheFolder = (erase: Eraser): Store => ({ paths: [], erase, export: 'never', clone: false })

/**
 * In the order of erasing. Sessions are first, since a busy one refuses. Memory and the waiting writes come before
 * history and the provider's queue, which record their removal.
 */
export const STORES: Store[] = [
  {
    paths: ['talaria/sessions.db'],
    erase: sessionsEraser,
    deleteSessions: (profile, ids) =>
      deleteRows(profile, ids, profile.host.now()).then(() => giveBackSpace(profile, 'sessions.db')),
    export: 'with sessions',
    clone: false,
  },
  { paths: ['memories/MEMORY.md', 'memories/USER.md'], erase: memoryEraser, export: 'always', clone: true },
  {
    paths: ['talaria/search.db'],
    // It holds stems, which a search for the text would miss, so it goes and is made again.
    async erase(profile, _text, mode) {
      if (mode === 'erase') await dropTermIndex(profile)
      return {}
    },
    deleteSessions: (profile, ids) =>
      unindexSessions(profile, ids).then(() => giveBackSpace(profile, 'search.db')),
    export: 'never',
    clone: false,
  },
  { paths: ['talaria/notes'], erase: notesEraser, export: 'always', clone: true },
  {
    paths: ['talaria/notes.db'],
    erase: phrase('inNames'),
    async deleteSessions(profile, ids) {
      if (await exists(ownPath(profile, 'notes.db'))) await forgetRecallsIn(profile, ids)
    },
    export: 'with sessions',
    clone: false,
  },
  {
    paths: ['talaria/rules.db'],
    erase: databaseEraser('rules.db', phrase('inRuleReceipts')),
    async deleteSessions(profile, ids) {
      if (await exists(ownPath(profile, 'rules.db'))) await forgetRulesIn(profile, ids)
    },
    export: 'with sessions',
    clone: false,
  },
  { paths: ['talaria/pending'], erase: pendingEraser, export: 'with sessions', clone: false },
  // The journal holds removed memory, and can name any path, which recovery would then write to.
  { paths: ['talaria/history.db'], erase: historyEraser, export: 'never', clone: false },
  // A copy of this queue, or of the next, would send everything a second time.
  {
    paths: ['talaria/recall.db'],
    async erase(profile, text, mode) {
      if (mode === 'erase') await dropUnsent(profile, { holding: text })
      return databaseEraser('recall.db', phrase('inUnsent'), { dropped: ['outbox'] })(profile, text, mode)
    },
    deleteSessions: (profile, sessionIds) => dropUnsent(profile, { sessionIds }),
    export: 'never',
    clone: false,
  },
  {
    paths: ['talaria/telegram.db'],
    erase: databaseEraser('telegram.db', phrase('inTelegram'), { dropped: ['outbox'] }),
    export: 'never',
    clone: false,
  },
  {
    paths: ['talaria/checks.db'],
    erase: databaseEraser('checks.db', phrase('inChecks')),
    export: 'with sessions',
    clone: false,
  },
  {
    paths: ['talaria/skills.db'],
    erase: databaseEraser('skills.db', phrase('inSkillRecords')),
    export: 'with sessions',
    clone: false,
  },
  {
    paths: ['talaria/output'],
    erase: longResultEraser,
    async deleteSessions(profile, ids) {
      for (const id of ids.filter((one) => /^[\w-]+$/.test(one)))
        await rm(outputDir(profile, id), { recursive: true, force: true })
    },
    export: 'never',
    clone: false,
  },
  { paths: ['talaria/put-back'], erase: putBackEraser, export: 'never', clone: false },
  { paths: ['cron/output'], erase: outputEraser, export: 'always', clone: false },
  inCacheFolder(skillCacheEraser),
  inCacheFolder(logEraser),
  // The built-in model's evaluated prompts are tokens, which cannot be searched, so they all go.
  {
    ...inCacheFolder(async ({ host }, _text, mode) => {
      if (mode === 'erase') await forgetStates(host)
      return {}
    }),
    deleteSessions: ({ host }) => forgetStates(host, 'conversation'),
  },
  { paths: ['SOUL.md'], erase: phrase('inSoul'), export: 'always', clone: true },
  { paths: ['config.yaml'], erase: phrase('inSettings'), export: 'always', clone: true },
  { paths: ['skills'], erase: phrase('inSkill'), export: 'always', clone: true },
  { paths: ['cron'], erase: phrase('inJobs'), export: 'always', clone: false },
  { paths: ['talaria/skill-ids.json'], erase: phrase('inNames'), export: 'always', clone: true },
  { paths: ['talaria/installed'], erase: phrase('inNames'), export: 'with sessions', clone: true },
  // A running command's watch needs these to tell the user's edits from its own.
  { paths: ['talaria/watches'], erase: phrase('inOtherFile'), export: 'never', clone: false },
  { paths: ['talaria/mcp.json'], erase: phrase('inNames'), export: 'never', clone: true },
  { paths: [SIGN_INS_FILE], erase: phrase('inSettings'), export: 'never', clone: false },
  { paths: ['talaria/running', 'talaria/gateways'], erase: phrase('inNames'), export: 'never', clone: false },
]

/** The store of a file in a profile. Windows ignores case, and dots and spaces at the end of a name. */
export function storeOf(file: string): Store | undefined {
  const name = `${file.toLowerCase()}/`.replace(/[. ]+\//g, '/').replace(/\.db-\w+\/$/, '.db/')
  return STORES.find(({ paths }) => paths.some((path) => name.startsWith(`${path.toLowerCase()}/`)))
}
