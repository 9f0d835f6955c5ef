import { basename } from 'node:path'
import { continueHermes } from '#core/conversation'
import { deleteSessions } from '#core/features/user-data'
import { writeAtomically } from '#core/platform'
import {
  exportName,
  exportText,
  EXTENSIONS,
  listSessions,
  parseQuery,
  readPassage,
  readTranscript,
  renameSession,
  searchSessions,
  termsOf,
  type SearchRequest,
} from '#core/sessions'
import { failure } from '#shared/problems'
import { t } from '../i18n.ts'
import type { HandlersFor } from '../router.ts'
import { pickSavePath } from './dialogs.ts'
import type { Services } from './services.ts'

const PREVIEW_CHARS = 2000
const HERMES_LISTED = 200

export function handlers(services: Services): HandlersFor<'sessions' | 'search'> {
  const { reads, changes } = services
  let latestSearch: AbortController | undefined

  const find = reads((profile, input: { profile: string } & SearchRequest) =>
    searchSessions(profile, { ...input, near: 'after' }),
  )

  return {
    'sessions.list': reads((profile) => listSessions(profile)),
    'sessions.hermes': reads(async (profile) => {
      const { hits, total } = await searchSessions(profile, {
        text: '',
        origin: 'hermes',
        limit: HERMES_LISTED + 1,
      })
      return {
        total,
        next: hits[HERMES_LISTED]?.conversation.id,
        latest: hits
          .slice(0, HERMES_LISTED)
          .map(({ conversation }) => ({ ...conversation, model: '', source: 'hermes' })),
      }
    }),
    'sessions.rename': changes(['sessions'], async (profile, { sessionId, title }) => {
      await renameSession(profile, sessionId, title)
    }),
    'sessions.delete': changes(['sessions'], async (profile, { sessionId }) => {
      if (services.chats.isRunning(profile.id, sessionId)) throw failure('deleteWhileRunning')
      await services.chats.close(profile.id, sessionId)
      await deleteSessions(profile, [sessionId])
    }),
    'sessions.export': reads(async (profile, { sessionId, format, origin = 'talaria' }) => {
      const transcript = await readTranscript(profile, sessionId, origin)
      const filePath = await pickSavePath(services.window, exportName(transcript, format), {
        title: t('sessions.exportTitle'),

        filters: [{ name: t(`sessions.formats.${format}`), extensions: [EXTENSIONS[format]] }],
      })
      if (!filePath) return null
      await writeAtomically(filePath, exportText(transcript, format))
      return basename(filePath)
    }),
    // Typing starts many searches, and only the last is still wanted.
    'search.find': async (input) => {
      latestSearch?.abort()
      const { signal } = (latestSearch = new AbortController())
      try {
        return await find({ ...input, signal })
      } catch (error) {
        if (signal.aborted) return null
        throw error
      }
    },
    'search.preview': reads((profile, { origin, text, sessionId, around, window }) =>
      readPassage(
        profile,
        { sessionId, around, window, chars: PREVIEW_CHARS, terms: termsOf(parseQuery(text)) },
        origin,
      ),
    ),
    'search.continue': changes(['sessions'], (profile, { sessionId }) =>
      continueHermes(profile, sessionId, 'window'),
    ),
  }
}
