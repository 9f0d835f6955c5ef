import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { call, on } from '#renderer/lib'
import {
  liveAfter,
  SILENT,
  type Earlier,
  type LiveReply,
  type Session,
  type StoredMessage,
  type TurnEvent,
  type Versions,
} from '#shared/chat'
import { NO_TOKENS } from '#shared/models'
import { attempt, type Problem } from '#shared/problems'

export interface Place {
  profile: string
  sessionId: string
}

interface Thread {
  session?: Session
  /** Only the last few turns, until the rest is wanted. */
  messages: StoredMessage[]
  earlier: Earlier
  versions: Versions
  wantsWhole?: boolean
  running: boolean
  /** Why the last turn failed. */
  problem?: Problem
  /** Why the session could not be read. */
  unread?: Problem
  /** What the latest turn warned of. */
  warnings: Problem[]
  /** Counts the changes to its messages, other than a new one at the end. */
  rewinds: number
}

interface ChatStore {
  threads: Record<string, Thread | undefined>
}

interface ChatPreferences {
  drafts: Record<string, string>
  panelOpen: boolean
}

const STARTED = { running: true, problem: undefined, warnings: [] }
const NO_THREAD: Thread = {
  messages: [],
  earlier: { count: 0, usage: NO_TOKENS, hasUpdate: false, todos: [], rules: [], changed: [] },
  versions: {},
  running: false,
  warnings: [],
  rewinds: 0,
}

export const useChat = create<ChatStore>(() => ({ threads: {} }))

/** A separate store, so that each streamed word does not re-render the whole session. */
const useLiveReplies = create<Record<string, LiveReply | undefined>>(() => ({}))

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

export const useLive = (profile: string, sessionId: string) =>
  useLiveReplies((replies) => replies[threadKey(profile, sessionId)] ?? SILENT)

/** Only a reply that still waits for results follows them. */
export const useLiveCalls = (profile: string, sessionId: string, isWaiting: boolean) =>
  useLiveReplies((replies) => (isWaiting ? replies[threadKey(profile, sessionId)]?.calls : undefined))

export const threadOf = (key: string) => useChat.getState().threads[key] ?? NO_THREAD
export const draftOf = (key: string) => useChatPreferences.getState().drafts[key] ?? ''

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
  const before = threadOf(key)
  const isWhole = before.wantsWhole || (before.session && before.earlier.count === 0)
  const from = isWhole ? 0 : before.messages.find(({ role }) => role !== 'note')?.id
  const read = await attempt(() => call('session.read', { profile, sessionId, from }))
  // What was read may hold messages that have since been taken back or amended.
  const { rewinds, wantsWhole } = threadOf(key)
  if (rewinds !== before.rewinds || wantsWhole !== before.wantsWhole) return loadThread(profile, sessionId)
  return update(key, (thread) => {
    if (!read.ok) return { session: undefined, messages: [], unread: read.problem }
    // Events that came while it was being read are newer than what was read.
    const { session, messages, earlier, versions, running } = read.value
    // Messages that were here before but are missing from the read were removed by another process.
    const known = Math.max(messages.at(-1)?.id ?? 0, before.messages.at(-1)?.id ?? 0)
    const newer = thread.messages.filter(({ id }) => id > known)
    return {
      session,
      earlier,
      versions,
      unread: undefined,
      messages: [...messages, ...newer],
      ...(thread === before && (running && !thread.running ? STARTED : { running })),
    }
  })
}

/** Drops a profile's transcripts, so that each is read again when it is next shown. */
export function forgetThreads(profile: string): void {
  useChat.setState(({ threads }) => ({
    threads: Object.fromEntries(
      Object.entries(threads).filter(
        ([key, thread]) => thread?.running || !key.startsWith(threadKey(profile)),
      ),
    ),
  }))
}

export async function loadEarlier(profile: string, sessionId: string): Promise<void> {
  const key = threadKey(profile, sessionId)
  const {
    earlier,
    messages: [first],
  } = threadOf(key)
  if (!first || earlier.count === 0) return
  const page = await call('session.readPage', { profile, sessionId, before: first.id })
  update(key, ({ messages, rewinds }) =>
    messages[0]?.id === first.id
      ? { earlier: page.earlier, messages: [...page.messages, ...messages], rewinds: rewinds + 1 }
      : {},
  )
}

export async function loadWhole(profile: string, sessionId: string): Promise<void> {
  const key = threadKey(profile, sessionId)
  if (threadOf(key).session && threadOf(key).earlier.count === 0) return
  update(key, () => ({ wantsWhole: true }))
  await loadThread(profile, sessionId)
}

export async function showVersion({ profile, sessionId }: Place, version: number): Promise<void> {
  await call('session.showVersion', { profile, sessionId, version })
  update(threadKey(profile, sessionId), ({ rewinds }) => ({
    rewinds: rewinds + 1,
    problem: undefined,
    warnings: [],
  }))
  await loadThread(profile, sessionId)
}

function changeBy({ messages, warnings, rewinds }: Thread, event: TurnEvent): Partial<Thread> | undefined {
  if (event.type === 'warning') return { warnings: [...warnings, event.problem] }
  if (event.type === 'rewound')
    return { messages: messages.filter(({ id }) => id < event.from), rewinds: rewinds + 1 }
  if (event.type === 'amended')
    return {
      messages: messages.map((message) => (message.id === event.message.id ? event.message : message)),
      rewinds: rewinds + 1,
    }
  if (event.type === 'message' && event.message.id > (messages.at(-1)?.id ?? 0))
    return { messages: [...messages, event.message] }
  return undefined
}

on('chat.event', ({ profile, sessionId, event }) => {
  const key = threadKey(profile, sessionId)
  useLiveReplies.setState((replies) => ({ [key]: liveAfter(replies[key] ?? SILENT, event) }))
  if (!threadOf(key).running) update(key, () => STARTED)
  const change = changeBy(threadOf(key), event)
  if (change) update(key, () => change)
})
on('chat.soFar', ({ profile, sessionId, reply }) =>
  useLiveReplies.setState({ [threadKey(profile, sessionId)]: reply }),
)
on('chat.ended', ({ profile, sessionId, problem }) => {
  const key = threadKey(profile, sessionId)
  useLiveReplies.setState({ [key]: undefined })
  update(key, () => ({ running: false, problem }))
})
