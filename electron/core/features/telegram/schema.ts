import { defineDatabase } from '#core/config'
import type { Language } from '#shared/i18n'
import type { ModelChoice } from '#shared/models'

/** Where a reply goes. Each forum topic is a chat of its own. */
export interface Chat {
  bot: string
  id: number
  topic?: number
}

export const chatKey = ({ bot, id, topic }: Chat) => `${bot}/${id}/${topic ?? ''}`

/** A message that was let in. */
export interface Incoming {
  update: number
  chat: Chat
  messageId: number
  isGroup: boolean
  sender: { id: string; name: string; language: Language }
  /** A `stop` knows whether anything was ahead of it only once it is stored. */
  kind: 'message' | 'command' | 'stop' | 'idle-stop' | 'unsupported'
  text: string
  /** What it replies to. */
  quote?: string
  file?: { id: string; name: string; size: number }
  /** Photos sent together arrive one by one, with this in common. */
  album?: string
}

/** Where a message's turn stands in its session, so that a restart can take it up. */
export interface TurnMark {
  sessionId: string
  /** How many messages came before. */
  from: number
  at: number
  /** The user's message that opens it. Without one, it goes on with an earlier turn. */
  text?: string
}

export interface Waiting extends Incoming {
  /** How often work on it was begun, and neither ended nor put down in good order. */
  tries: number
  mark?: TurnMark
}

/** One message to send. `plain` goes if Telegram refuses the other form. */
export type Part = { plain: string } & ({ html: string } | { fileName: string; content: string })

export interface Outgoing {
  chat: Chat
  language: Language
  replyTo?: number
  part: Part
}

export interface ChatState {
  sessionId?: string
  /** For the session that its next message opens. */
  choice?: ModelChoice
}

export const TELEGRAM_FILE = 'telegram.db'

export const { reads, writes } = defineDatabase(TELEGRAM_FILE, [
  `CREATE TABLE last_batch (bot TEXT PRIMARY KEY, updates TEXT NOT NULL) STRICT;
   CREATE TABLE inbox (
     id INTEGER PRIMARY KEY, chat TEXT NOT NULL, update_id INTEGER NOT NULL, body TEXT NOT NULL,
     tries INTEGER NOT NULL DEFAULT 0, mark TEXT
   ) STRICT;
   CREATE TABLE outbox (
     id INTEGER PRIMARY KEY, chat TEXT NOT NULL, body TEXT NOT NULL, sending INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   CREATE TABLE chats (chat TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
   CREATE TABLE shown (
     chat TEXT NOT NULL, write TEXT NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (chat, write)
   ) STRICT;
   CREATE TABLE strangers (id TEXT PRIMARY KEY, name TEXT NOT NULL, at INTEGER NOT NULL) STRICT;`,
])
