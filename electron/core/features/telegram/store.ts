// A message is stored before it is acknowledged, and replaced by its reply in one transaction.
import { all, execute, insert, one, pluckJson, type Database } from '#core/platform'
import type { Stranger } from '#shared/gateway'
import {
  chatKey,
  reads,
  writes,
  type Chat,
  type ChatState,
  type Incoming,
  type Outgoing,
  type TurnMark,
  type Waiting,
} from './schema.ts'

const MAX_STRANGERS = 10

/** Stores a batch's new messages. It keeps the batch's ids, not an offset, as Telegram may restart its numbering. */
export const takeBatch = writes('takeBatch', (db, bot: string, updates: number[], messages: Incoming[]) => {
  const [seen = []] = pluckJson<number[]>(db, 'SELECT updates FROM last_batch WHERE bot = ?', bot)
  execute(db, 'INSERT OR REPLACE INTO last_batch VALUES (?, ?)', bot, JSON.stringify(updates))
  const fresh = messages.filter(({ update }) => !seen.includes(update))
  for (const message of fresh) {
    const chat = chatKey(message.chat)
    const isIdle = message.kind === 'stop' && !one(db, 'SELECT 1 FROM inbox WHERE chat = ?', chat)
    const body = JSON.stringify(isIdle ? { ...message, kind: 'idle-stop' } : message)
    insert(db, 'inbox', { chat, update_id: message.update, body })
  }
  return fresh
})

/** The chats with something still to answer or to send. */
export const unfinishedChats = reads('unfinishedChats', (db, bot: string) => {
  const sql = "SELECT body -> 'chat' FROM inbox UNION SELECT body -> 'chat' FROM outbox"
  return pluckJson<Chat>(db, sql).filter((chat) => chat.bot === bot)
})

export const waitingIn = reads('waitingIn', (db, chat: Chat) =>
  all<{ body: string; tries: number; mark: string | null }>(
    db,
    'SELECT body, tries, mark FROM inbox WHERE chat = ? ORDER BY id',
    chatKey(chat),
  ).map(({ body, tries, mark }): Waiting => ({
    ...JSON.parse(body),
    tries,
    mark: mark ? JSON.parse(mark) : undefined,
  })),
)

const ROW = 'chat = ? AND update_id = ?'

export const setTries = writes('setTries', (db, chat: Chat, update: number, tries: number) => {
  execute(db, `UPDATE inbox SET tries = ? WHERE ${ROW}`, tries, chatKey(chat), update)
})

export const setMark = writes('setMark', (db, chat: Chat, update: number, mark: TurnMark) => {
  execute(db, `UPDATE inbox SET mark = ? WHERE ${ROW}`, JSON.stringify(mark), chatKey(chat), update)
})

/** Queues a reply, and forgets the messages that it answers. */
export const settle = writes('settle', (db, chat: Chat, updates: number[], reply: Outgoing[]) => {
  for (const update of updates) execute(db, `DELETE FROM inbox WHERE ${ROW}`, chatKey(chat), update)
  for (const outgoing of reply) insert(db, 'outbox', { chat: chatKey(chat), body: JSON.stringify(outgoing) })
})

/** `inDoubt`: a process died while sending it, so it may or may not have arrived. */
export const nextToSend = reads('nextToSend', (db, chat: Chat) => {
  const row = one<{ id: number; body: string; sending: number }>(
    db,
    'SELECT id, body, sending FROM outbox WHERE chat = ? ORDER BY id LIMIT 1',
    chatKey(chat),
  )
  if (!row) return undefined
  const outgoing: Outgoing = JSON.parse(row.body)
  return { id: row.id, outgoing, inDoubt: row.sending === 1 }
})

export const setSending = writes('setSending', (db, id: number, sending: boolean) => {
  execute(db, 'UPDATE outbox SET sending = ? WHERE id = ?', Number(sending), id)
})

export const replaceOutgoing = writes('replaceOutgoing', (db, id: number, outgoing: Outgoing) => {
  execute(db, 'UPDATE outbox SET body = ?, sending = 0 WHERE id = ?', JSON.stringify(outgoing), id)
})

export const dropOutgoing = writes('dropOutgoing', (db, id: number) => {
  execute(db, 'DELETE FROM outbox WHERE id = ?', id)
})

export const chatState = reads('chatState', (db, chat: Chat): ChatState => {
  return pluckJson<ChatState>(db, 'SELECT state FROM chats WHERE chat = ?', chatKey(chat))[0] ?? {}
})

export const setChatState = writes('setChatState', (db, chat: Chat, state: ChatState) => {
  execute(db, 'INSERT OR REPLACE INTO chats VALUES (?, ?)', chatKey(chat), JSON.stringify(state))
})

/** The effect that this chat was last shown of a waiting write. */
export const shownDigest = reads('shownDigest', (db, chat: Chat, write: string) => {
  const sql = 'SELECT digest FROM shown WHERE chat = ? AND write = ?'
  return one<{ digest: string }>(db, sql, chatKey(chat), write)?.digest
})

export const setShown = writes('setShown', (db, chat: Chat, write: string, digest: string) => {
  execute(db, 'INSERT OR REPLACE INTO shown VALUES (?, ?, ?)', chatKey(chat), write, digest)
})

const strangersIn = (db: Database) =>
  all<Stranger>(db, 'SELECT id, name, at FROM strangers ORDER BY at DESC, rowid DESC')

/** The latest first. */
export const listStrangers = reads('listStrangers', strangersIn)

export const noteStrangers = writes('noteStrangers', (db, strangers: Stranger[]) => {
  for (const { id, name, at } of strangers)
    execute(db, 'INSERT OR REPLACE INTO strangers VALUES (?, ?, ?)', id, name, at)
  for (const { id } of strangersIn(db).slice(MAX_STRANGERS))
    execute(db, 'DELETE FROM strangers WHERE id = ?', id)
})

export const forgetStranger = writes('forgetStranger', (db, id: string) => {
  execute(db, 'DELETE FROM strangers WHERE id = ?', id)
})
