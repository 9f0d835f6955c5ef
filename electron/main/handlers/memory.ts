import { app, session } from 'electron'
import { dismissFact, historyDiff, holdFacts, listHistory, trustEntry, undo } from '#core/changes'
import { diagnose } from '#core/features/doctor'
import { eraseForGood, findText } from '#core/features/user-data'
import {
  convertMemory,
  editMemory,
  findContradictions,
  listConversions,
  listRemoved,
  memoryHints,
  memoryOverview,
  proposeRoom,
} from '#core/features/memory-editor'
import { currentMemoryFiles } from '#core/memory'
import { cleanEntry } from '#shared/memory'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes }: Services): HandlersFor<'memory' | 'history'> {
  return {
    'memory.files': reads(currentMemoryFiles),
    'memory.read': reads(memoryOverview),
    'memory.hints': reads(memoryHints),
    'memory.edit': changes(['memory'], (profile, { target, edit, acknowledged }) =>
      editMemory(profile, target, edit, acknowledged),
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
    'memory.erase': changes(['memory', 'skills', 'pending', 'sessions'], (profile, { text, sessionIds }) =>
      eraseForGood(profile, text, sessionIds),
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
