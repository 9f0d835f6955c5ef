import { draftPrefix } from '#core/agent/open-session.ts'
import { listReceipts } from '#core/changes/inbox.ts'
import { runCommand } from '#core/commands/run.ts'
import { loadSettings } from '#core/home/settings.ts'
import { getSession, listMessages, listSessions } from '#core/sessions/store.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function chatHandlers(services: Services): HandlersFor<'chat' | 'session' | 'sessions'> {
  const { reads, changes } = inProfile(services)
  const { turns } = services
  return {
    'sessions.list': reads((profile) => listSessions(profile)),
    'session.read': reads(async (profile, { sessionId }) => ({
      session: await getSession(profile, sessionId),
      messages: await listMessages(profile, sessionId),
      running: turns.isRunning(profile.id, sessionId),
    })),
    'session.receipts': reads((profile, { sessionId }) => listReceipts(profile, sessionId)),
    'session.draft': reads(async (profile) => draftPrefix(profile, await loadSettings(profile))),
    'chat.send': reads((profile, { sessionId, text }) => turns.start(profile, sessionId, text)),
    'chat.stop': ({ profile, sessionId }) => turns.stop(profile, sessionId),
    'chat.command': changes(['config', 'memory', 'skills', 'pending'], (profile, { text }) =>
      runCommand(profile, text),
    ),
  }
}
