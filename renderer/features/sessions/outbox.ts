// What has not been sent yet, besides the drafts' text: their files, and the messages that wait for a turn to end.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { largeStorage } from '#renderer/ui'
import type { NewAttachment, StoredMessage } from '#shared/chat'
import { draftOf, setDraft } from './store.ts'

export interface Outgoing {
  text: string
  attachments: NewAttachment[]
}

interface Outbox {
  files: Record<string, NewAttachment[] | undefined>
  queued: Record<string, Outgoing | undefined>
}

const NO_FILES: NewAttachment[] = []

export const useOutbox = create<Outbox>()(
  persist((): Outbox => ({ files: {}, queued: {} }), { name: 'outbox', storage: largeStorage() }),
)

export const useFiles = (key: string) => useOutbox(({ files }) => files[key] ?? NO_FILES)
export const filesOf = (key: string) => useOutbox.getState().files[key] ?? NO_FILES

export function setFiles(key: string, attached: NewAttachment[]): void {
  useOutbox.setState(({ files: { [key]: _, ...others } }) => ({
    files: attached.length > 0 ? { ...others, [key]: attached } : others,
  }))
}

const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n\n')

export function takeDraft(key: string): Outgoing {
  const draft = { text: draftOf(key), attachments: filesOf(key) }
  setDraft(key, '')
  setFiles(key, [])
  return draft
}

/** Moves the draft to the end of the queued message. */
export function queueDraft(key: string): Outgoing {
  const added = takeDraft(key)
  const earlier = useOutbox.getState().queued[key]
  const message = {
    text: joined(earlier?.text, added.text),
    attachments: [...(earlier?.attachments ?? []), ...added.attachments],
  }
  useOutbox.setState(({ queued }) => ({ queued: { ...queued, [key]: message } }))
  return added
}

/** Takes off the queued message the part that the running turn has stored. */
export function noteSteered(key: string, message: StoredMessage): void {
  const waiting = useOutbox.getState().queued[key]
  if (
    message.role !== 'user' ||
    !message.steers ||
    !waiting ||
    !`${waiting.text}\n\n`.startsWith(message.text && `${message.text}\n\n`)
  )
    return
  const rest = {
    text: waiting.text.slice(message.text ? message.text.length + 2 : 0),
    attachments: waiting.attachments.slice(message.attachments?.length ?? 0),
  }
  if (rest.text || rest.attachments.length > 0)
    useOutbox.setState(({ queued }) => ({ queued: { ...queued, [key]: rest } }))
  else takeQueued(key)
}

export function takeQueued(key: string): Outgoing | undefined {
  const { [key]: message, ...queued } = useOutbox.getState().queued
  if (message) useOutbox.setState({ queued })
  return message
}

/** Puts a message back in the composer, before whatever has been typed since. */
export function returnToDraft(key: string, message: Outgoing | undefined): void {
  if (!message) return
  setDraft(key, joined(message.text, draftOf(key)))
  setFiles(key, [...message.attachments, ...filesOf(key)])
}

/** For a session that is gone without the user having given up what they typed there. */
export function moveUnsent(from: string, to: string): void {
  returnToDraft(from, takeQueued(from))
  returnToDraft(to, takeDraft(from))
}

/** The drafts go first, or the news of the deletion would move them to the new chat. A failure puts them back. */
export async function discardingUnsent(
  keys: string[],
  deleteSessions: () => Promise<unknown>,
): Promise<void> {
  const drafts = keys.map(takeDraft)
  try {
    await deleteSessions()
  } catch (error) {
    keys.forEach((key, at) => returnToDraft(key, drafts[at]))
    throw error
  }
  keys.forEach(takeQueued)
}
