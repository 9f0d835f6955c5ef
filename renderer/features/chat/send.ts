import {
  draftOf,
  filesOf,
  loadThread,
  noteSteered,
  queueDraft,
  returnToDraft,
  takeDraft,
  takeQueued,
  threadKey,
  type Outgoing,
} from '#renderer/features/sessions'
import { byName, call, on, reload, useApp } from '#renderer/lib'
import { report } from '#renderer/ui'

/** Without a message, the model is asked again where it left off. If this throws, nothing was sent. */
export async function send(
  profile: string,
  sessionId: string,
  message: Partial<Outgoing> & { replaces?: number } = {},
): Promise<void> {
  await call('chat.send', { profile, sessionId, ...message })
  await loadThread(profile, sessionId)
}

/** If this throws, nothing was sent and the draft is still there. `meant` is what an alias in the draft stands for. */
export async function sendDraft(
  profile: string,
  sessionId: string | undefined,
  meant?: string,
): Promise<void> {
  const key = threadKey(profile, sessionId)
  const [text, attachments] = [draftOf(key), filesOf(key)]
  const id = await call('chat.send', { profile, sessionId, text: meant ?? text, attachments })
  // A new chat's composer stays on show, and takes typing, until its session can replace it.
  if (!sessionId) await loadThread(profile, id)

  // Whatever was added while it was being sent moves along to the session.
  const { text: draft, attachments: files } = takeDraft(key)
  returnToDraft(threadKey(profile, id), {
    text: draft.startsWith(text) ? draft.slice(text.length) : draft,
    attachments: files.filter((file) => !attachments.includes(file)),
  })
  if (sessionId) return
  // The user may have gone elsewhere meanwhile, and finds it on coming back.
  useApp.setState(({ sessions }) => ({
    sessions: sessions[profile] ? sessions : byName(sessions, { [profile]: id }),
  }))
  // The next new chat must not open on this one's skills and model.
  void reload('session.draft', { profile })
}

/** The turn gets it after its next round of tools. If it ends first, the message is sent next. */
export function steerWithDraft(profile: string, sessionId: string): void {
  report(call('chat.steer', { profile, sessionId, ...queueDraft(threadKey(profile, sessionId)) }))
}

async function sendQueued(profile: string, sessionId: string, message: Outgoing): Promise<void> {
  try {
    await send(profile, sessionId, message)
  } catch (error) {
    returnToDraft(threadKey(profile, sessionId), message)
    throw error
  }
}

on('chat.ended', ({ profile, sessionId, status }) => {
  const key = threadKey(profile, sessionId)
  const message = takeQueued(key)
  if (message && status === 'done') report(sendQueued(profile, sessionId, message))
  else returnToDraft(key, message)
})
on('chat.event', ({ profile, sessionId, event }) => {
  if (event.type === 'message') noteSteered(threadKey(profile, sessionId), event.message)
})
