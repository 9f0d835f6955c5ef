import { app, session } from 'electron'
import { dismissFact, historyDiff, holdFacts, listHistory, trustEntry, undo } from '#core/changes'
import { loadSettings } from '#core/config'
import { diagnose } from '#core/features/doctor'
import { eraseForGood, findText } from '#core/features/user-data'
import {
  convertMemory,
  editMemory,
  findContradictions,
  importEntries,
  listConversions,
  listRemoved,
  memoryHints,
  memoryOverview,
  noteHints,
  noteList,
  previewImport,
  proposeRoom,
} from '#core/features/memory-editor'
import { currentMemoryFiles, notesLikeAdded, storedFolder } from '#core/memory'
import { setDismissed, trySkill } from '#core/recall'
import { Needle } from '#shared/erase'
import { cleanEntry } from '#shared/memory'
import { termsFor } from '#shared/ranking'
import type { HandlersFor } from '../router.ts'
import { pickPath } from './dialogs.ts'
import { folderOf } from './find-skill.ts'
import type { Services } from './services.ts'

export function handlers(services: Services): HandlersFor<'memory' | 'history'> {
  const { reads, changes, chats, window } = services
  return {
    'memory.files': reads(currentMemoryFiles),
    'memory.read': reads(memoryOverview),
    'memory.hints': reads(memoryHints),
    'memory.edit': changes(['memory'], (profile, { target, edit, acknowledged }) =>
      editMemory(profile, target, edit, acknowledged),
    ),
    'memory.notes': reads(noteList),
    'memory.noteHints': reads(noteHints),
    'memory.notesLike': reads(async (profile, { entry }) =>
      (await notesLikeAdded(profile, [{ action: 'add', content: entry }])).map((note) => note.entry),
    ),
    'memory.pickFolder': reads(async (profile) => {
      const path = await pickPath(window, {
        defaultPath: await folderOf(services, profile),
        properties: ['openDirectory'],
      })
      return path && storedFolder(profile, path)
    }),
    'memory.previewImport': reads((profile, { name, source }) => previewImport(profile, name, source)),
    'memory.import': changes(['memory'], (profile, { entries }) => importEntries(profile, 'notes', entries)),
    'memory.setRelevant': reads((profile, { id, words, said, isRelevant }) =>
      setDismissed(profile, id, termsFor(said, words), !isRelevant),
    ),
    'memory.trySkill': reads(async (profile, { ref, text }) =>
      trySkill(
        {
          profile,
          settings: await loadSettings(profile, { source: 'window' }),
          cwd: await folderOf(services, profile),
          text,
        },
        ref,
      ),
    ),
    'memory.conversions': reads((profile, { target }) => listConversions(profile, target)),
    'memory.convert': changes(['memory'], (profile, { target, ...conversion }) =>
      convertMemory(profile, target, conversion),
    ),
    'memory.trust': changes(['memory'], (profile, { entry }) => trustEntry(profile, entry)),
    'memory.hold': changes(['memory'], (profile, { target, content, replaces = null }) =>
      holdFacts(profile, [{ at: profile.host.now(), target, content: cleanEntry(content), replaces }]),
    ),
    'memory.dismiss': changes(['memory'], (profile, { id }) => dismissFact(profile, id)),
    'memory.makeRoom': changes(['pending'], (profile, { target }) => proposeRoom(profile, target)),
    'memory.contradictions': reads(findContradictions),
    'memory.removed': reads(listRemoved),
    'memory.findText': reads((profile, { text }) => {
      // Chromium holds back writes to Local Storage for seconds.
      session.defaultSession.flushStorageData()
      return findText(profile, text, app.getPath('userData'))
    }),
    'memory.erase': changes(
      ['memory', 'skills', 'pending', 'sessions'],
      async (profile, { text, sessionIds }) => {
        await eraseForGood(profile, text, sessionIds)
        for (const id of sessionIds) await chats.close(profile.id, id)
        chats.erase(profile.id, new Needle(cleanEntry(text)))
      },
    ),
    // Not `clearData`, which passes over a page that has a scheme of its own.
    'memory.clearWindowStorage': () =>
      session.defaultSession.clearStorageData({ storages: ['localstorage', 'indexdb'] }),
    'memory.diagnose': reads((profile, { query, sessionId }) => diagnose(profile, query, sessionId)),

    'history.list': reads((profile, { subsystem }) => listHistory(profile, subsystem)),
    'history.diff': reads((profile, { id }) => historyDiff(profile, id)),
    'history.undo': changes(['memory', 'skills'], (profile, { id }) => undo(profile, id)),
  }
}
