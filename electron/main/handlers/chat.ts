import { compressSession, draftPrefix, findDrift, handOver, tellSession } from '#core/agent'
import { listReceipts } from '#core/changes'
import { loadSettings, workspaceDir, type Profile, type Settings } from '#core/config'
import { runCommand } from '#core/conversation'
import { settleChoice } from '#core/models'
import { chooseModel, getSession, listNotes, listReviews, readTail } from '#core/sessions'
import { loadCatalog, loadSkill, usableSkill } from '#core/skills'
import type { SessionDraft } from '#shared/chat'
import { attempt } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

/** A skill may be deleted or disabled after it was chosen, or be left behind in another folder. */
async function tryChosen(
  profile: Profile,
  settings: Settings,
  cwd: string,
  refs: readonly string[],
): Promise<SessionDraft['chosen']> {
  if (refs.length === 0) return []
  const catalog = await loadCatalog(profile, settings, cwd)
  return Promise.all(
    refs.map(async (ref) => {
      const loaded = await attempt(() => loadSkill(usableSkill(catalog, ref), settings))
      return loaded.ok ? { ref } : { ref, problem: loaded.problem }
    }),
  )
}

export function chatHandlers(services: Services): HandlersFor<'chat' | 'session'> {
  const { reads, changes } = inProfile(services)
  const { turns, newChats } = services
  return {
    'session.read': reads(async (profile, { sessionId, from }) => {
      const session = await getSession(profile, sessionId)
      const tail = await readTail(profile, sessionId, from)
      turns.sendReplySoFar(profile.id, sessionId)
      return { session, ...tail, running: turns.isRunning(profile.id, sessionId) }
    }),
    'session.receipts': reads((profile, { sessionId }) => listReceipts(profile, sessionId)),
    'session.reviews': reads((profile, { sessionId }) => listReviews(profile, sessionId, profile.host.now())),
    'session.draft': reads(async (profile) => {
      const { cwd = workspaceDir(profile), choice, skills: refs = [] } = newChats.of(profile.id)
      const settings = await loadSettings(profile)
      const chosen = await tryChosen(profile, settings, cwd, refs)
      const skills = chosen.filter(({ problem }) => !problem).map(({ ref }) => ref)
      return { ...(await draftPrefix(profile, settings, { cwd, skills })), choice, chosen }
    }),
    'session.setModel': changes(['config', 'sessions'], async (profile, { sessionId, choice: wanted }) => {
      const before = (sessionId ? await getSession(profile, sessionId) : newChats.of(profile.id)).choice
      const choice = wanted && settleChoice(await loadSettings(profile), wanted, before)
      if (sessionId) await chooseModel(profile, sessionId, choice)
      else newChats.choose(profile.id, { choice })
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
