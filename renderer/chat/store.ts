import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { Session, StoredMessage, TurnEvent } from '#shared/chat.ts'
import { attempt, type Problem } from '#shared/problem.ts'
import { showSession, useApp } from '../app/store.ts'
import { call, on } from '../lib/ipc.ts'

export interface Thread {
  session?: Session
  messages: StoredMessage[]
  /** The reply that is arriving. */
  live: { text: string; reasoning: string }
  running: boolean
  /** Why the last turn failed, or why the session could not be read. */
  problem?: Problem
}

interface ChatStore {
  threads: Record<string, Thread | undefined>
}

interface ChatPreferences {
  drafts: Record<string, string>
  panelOpen: boolean
}

const SILENT = { text: '', reasoning: '' }
const NO_THREAD: Thread = { messages: [], live: SILENT, running: false }

export const useChat = create<ChatStore>(() => ({ threads: {} }))

/** Apart from the threads, so that a streamed word does not write to storage. */
export const useChatPreferences = create<ChatPreferences>()(
  persist((): ChatPreferences => ({ drafts: {}, panelOpen: true }), { name: 'chat' }),
)

export const threadKey = (profile: string, sessionId?: string) => `${profile}/${sessionId ?? ''}`

export function useThread<T>(
  profile: string,
  sessionId: string | undefined,
  select: (thread: Thread) => T,
): T {
  return useChat(({ threads }) => select(threads[threadKey(profile, sessionId)] ?? NO_THREAD))
}

function update(key: string, change: (thread: Thread) => Partial<Thread>): void {
  useChat.setState(({ threads }) => {
    const thread = threads[key] ?? NO_THREAD
    return { threads: { ...threads, [key]: { ...thread, ...change(thread) } } }
  })
}

export function setDraft(key: string, text: string): void {
  useChatPreferences.setState(({ drafts: { [key]: _, ...others } }) => ({
    drafts: text ? { ...others, [key]: text } : others,
  }))
}

export async function loadThread(profile: string, sessionId: string): Promise<void> {
  const key = threadKey(profile, sessionId)
  const before = useChat.getState().threads[key] ?? NO_THREAD
  const read = await attempt(() => call('session.read', { profile, sessionId }))
  update(key, (thread) => {
    if (!read.ok) return { session: undefined, messages: [], problem: read.problem }
    // Events that came while it was being read are newer than what was read.
    const { session, messages, running } = read.value
    const newer = thread.messages.filter(({ id }) => id > (messages.at(-1)?.id ?? 0))
    return {
      session,
      messages: [...messages, ...newer],
      running: thread === before ? running : thread.running,
    }
  })
}

/** Without text, the model is asked again. If this throws, nothing was sent and the draft is still there. */
export async function send(profile: string, sessionId: string | undefined, text?: string): Promise<void> {
  const key = threadKey(profile, sessionId)
  const id = await call('chat.send', { profile, sessionId, text })

  // Whatever was typed while it was being sent moves along to the session.
  const draft = useChatPreferences.getState().drafts[key] ?? ''
  setDraft(key, '')
  setDraft(
    threadKey(profile, id),
    text !== undefined && draft.startsWith(text) ? draft.slice(text.length) : draft,
  )
  await loadThread(profile, id)
  const app = useApp.getState()
  if (!sessionId && app.view === 'chat' && app.profile === profile && !app.sessions[profile])
    showSession(profile, id)
}

function applyEvent({ messages, live }: Thread, event: TurnEvent): Partial<Thread> {
  if (event.type === 'text' || event.type === 'reasoning')
    return { live: { ...live, [event.type]: live[event.type] + event.text } }
  if (event.type !== 'message') return {}
  const isNew = event.message.id > (messages.at(-1)?.id ?? 0)
  return { live: SILENT, messages: isNew ? [...messages, event.message] : messages }
}

on('chat.event', ({ profile, sessionId, event }) =>
  update(threadKey(profile, sessionId), (thread) => ({
    ...applyEvent(thread, event),
    running: true,
    problem: undefined,
  })),
)
on('chat.ended', ({ profile, sessionId, problem }) =>
  update(threadKey(profile, sessionId), () => ({ running: false, live: SILENT, problem })),
)
