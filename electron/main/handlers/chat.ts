import {
  changeTurn,
  draftPrefix,
  findDrift,
  handOver,
  showVersion,
  tellSession,
  turnChanges,
  withoutOwnWrites,
} from '#core/agent'
import { listReceipts } from '#core/changes'
import { defaultFolder, loadSettings, type Profile, type Settings } from '#core/config'
import { Conversation, quickCommands, runCommand } from '#core/conversation'
import { readAttachment } from '#core/media'
import { readPage, getSession, isHeld, listNotes, listReviews, listVersions, readTail } from '#core/sessions'
import { loadCatalog, loadSkill, usableSkill } from '#core/skills'
import type { SessionDraft } from '#shared/chat'
import { attempt } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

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

export function handlers({ reads, changes, chats, newChats }: Services): HandlersFor<'chat' | 'session'> {
  /** A new chat's conversation is recreated on each call, so its model choice is saved in `newChats`. */
  async function inChat<Value>(
    profile: Profile,
    sessionId: string | undefined,
    work: (chat: Conversation) => Promise<Value>,
  ) {
    const chat = await chats.of(profile, sessionId)
    const value = await work(chat)
    if (!sessionId) newChats.choose(profile.id, { choice: chat.choice })
    return value
  }

  return {
    'session.read': reads(async (profile, { sessionId, from }) => {
      const session = await getSession(profile, sessionId)
      const tail = await readTail(profile, sessionId, from)
      const versions = await listVersions(profile, sessionId)
      chats.sendReplySoFar(profile.id, sessionId)
      return { session, ...tail, versions, running: chats.hasBegun(profile.id, sessionId) }
    }),
    'session.readPage': reads((profile, { sessionId, before }) => readPage(profile, sessionId, before)),
    'session.isHeld': reads((profile, { sessionId }) => isHeld(profile, sessionId, profile.host.now())),
    'session.receipts': reads((profile, { sessionId }) => listReceipts(profile, sessionId)),
    'session.reviews': reads((profile, { sessionId }) => listReviews(profile, sessionId, profile.host.now())),
    'session.draft': reads(async (profile) => {
      const settings = await loadSettings(profile, { source: 'window' })
      const { cwd = defaultFolder(profile, settings), choice, skills: refs = [] } = newChats.of(profile.id)
      const chosen = await tryChosen(profile, settings, cwd, refs)
      const skills = chosen.filter(({ problem }) => !problem).map(({ ref }) => ref)
      return { ...(await draftPrefix(profile, settings, { cwd, skills, choice })), choice, chosen }
    }),
    'session.setModel': changes(['config', 'sessions'], (profile, { sessionId, choice }) =>
      inChat(profile, sessionId, (chat) => chat.chooseModel(choice)),
    ),
    'session.drift': reads(async (profile, { sessionId }) => {
      const session = await getSession(profile, sessionId)
      const drift = await findDrift(profile, session, await listNotes(profile, sessionId))
      return (await withoutOwnWrites(profile, session, drift)).map(({ diff }) => diff)
    }),
    'session.showVersion': changes(['sessions'], (profile, { sessionId, version }) =>
      showVersion(profile, sessionId, version),
    ),
    'session.tell': reads(async (profile, { sessionId }) =>
      (await chats.of(profile, sessionId)).act(tellSession),
    ),
    'session.handOver': reads(async (profile, { sessionId }) =>
      (await chats.of(profile, sessionId)).act(handOver),
    ),
    'chat.send': reads((profile, { sessionId, text, attachments, replaces }) =>
      chats.send(profile, sessionId, { text, attachments, replaces }),
    ),
    'chat.readFile': ({ name, bytes }) => readAttachment(name, bytes),
    'chat.steer': ({ profile, sessionId, text, attachments }) =>
      void chats.find(profile, sessionId)?.steer({ text, attachments }),
    'chat.takeBack': ({ profile, sessionId }) => void chats.find(profile, sessionId)?.takeBack(),
    'chat.processes': ({ profile, sessionId }) => chats.find(profile, sessionId)?.processes.running() ?? [],
    'chat.stopProcess': ({ profile, sessionId, id }) => chats.find(profile, sessionId)?.processes.stop(id),
    'chat.changes': reads((profile, { sessionId, turn }) => turnChanges(profile, sessionId, turn)),
    'chat.setChanges': changes(['sessions'], async (profile, { sessionId, turn, state }) =>
      (await chats.of(profile, sessionId)).act(changeTurn(state, turn)),
    ),
    'chat.quickCommands': reads(async (profile) => quickCommands(await loadSettings(profile))),
    'chat.stop': ({ profile, sessionId }) => chats.find(profile, sessionId)?.stop(),
    'chat.command': changes(
      ['config', 'memory', 'skills', 'pending', 'sessions'],
      (profile, { sessionId, text }) => inChat(profile, sessionId, (chat) => runCommand(chat, text)),
    ),
  }
}
