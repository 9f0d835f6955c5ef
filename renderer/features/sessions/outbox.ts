// What has not been sent yet, besides the drafts' text: their files, and the messages that wait for a turn to end.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { largeStorage } from '#renderer/ui'
import type { NewAttachment } from '#shared/chat'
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

/** Moves the draft to the end of the queued message. */
export function queueDraft(key: string): void {
  const earlier = useOutbox.getState().queued[key]
  const message = {
    text: joined(earlier?.text, draftOf(key)),
    attachments: [...(earlier?.attachments ?? []), ...filesOf(key)],
  }
  useOutbox.setState(({ queued }) => ({ queued: { ...queued, [key]: message } }))
  setDraft(key, '')
  setFiles(key, [])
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

/** For a session that has been deleted. */
export function discardUnsent(key: string): void {
  takeQueued(key)
  setDraft(key, '')
  setFiles(key, [])
}
