import { findDrift } from '#core/agent/drift.ts'
import { draftPrefix } from '#core/agent/open-session.ts'
import { compressSession, handOver, tellSession } from '#core/agent/session-actions.ts'
import { endpointFor } from '#core/agent/turn.ts'
import { listReceipts } from '#core/changes/inbox.ts'
import { runCommand } from '#core/commands/run.ts'
import { loadSettings } from '#core/home/settings.ts'
import { listReviews } from '#core/sessions/reviews.ts'
import { chooseModel, getSession, listMessages, listNotes } from '#core/sessions/store.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function chatHandlers(services: Services): HandlersFor<'chat' | 'session'> {
  const { reads, changes } = inProfile(services)
  const { turns } = services
  return {
    'session.read': reads(async (profile, { sessionId }) => ({
      session: await getSession(profile, sessionId),
      messages: await listMessages(profile, sessionId),
      running: turns.isRunning(profile.id, sessionId),
    })),
    'session.receipts': reads((profile, { sessionId }) => listReceipts(profile, sessionId)),
    'session.reviews': reads((profile, { sessionId }) => listReviews(profile, sessionId, profile.host.now())),
    'session.draft': reads(async (profile) => {
      const chosen = turns.newChats.get(profile.id)
      return { ...(await draftPrefix(profile, await loadSettings(profile), chosen)), choice: chosen?.choice }
    }),
    'session.setModel': changes(['config', 'sessions'], async (profile, { sessionId, choice }) => {
      // A choice that cannot be used is refused now, not at the next message.
      if (choice) endpointFor(await loadSettings(profile), choice)
      if (sessionId) await chooseModel(profile, sessionId, choice)
      else turns.newChats.set(profile.id, { ...turns.newChats.get(profile.id), choice })
    }),
    'session.drift': reads(async (profile, { sessionId }) => {
      const drift = await findDrift(
        profile,
        await getSession(profile, sessionId),
        await listNotes(profile, sessionId),
      )
      return drift.map(({ diff }) => diff)
    }),
    'session.tell': reads((profile, { sessionId }) => turns.act(profile, sessionId, tellSession)),
    'session.handOver': reads((profile, { sessionId }) => turns.act(profile, sessionId, handOver)),
    'session.compress': reads((profile, { sessionId }) => turns.act(profile, sessionId, compressSession)),
    'chat.send': reads((profile, { sessionId, text, attachments, replaces }) =>
      turns.start(profile, { resume: sessionId, text, attachments, replaces }),
    ),
    'chat.stop': ({ profile, sessionId }) => turns.stop(profile, sessionId),
    'chat.command': changes(['config', 'memory', 'skills', 'pending'], (profile, { text }) =>
      runCommand(profile, text),
    ),
  }
}
