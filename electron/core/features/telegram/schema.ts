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

/** A message from an allowed sender. */
export interface Incoming {
  update: number
  chat: Chat
  messageId: number
  isGroup: boolean
  sender: { id: string; name: string; language: Language }
  /** A `stop` becomes an `idle-stop` when it is stored, if nothing is queued ahead of it. */
  kind: 'message' | 'command' | 'stop' | 'idle-stop' | 'unsupported'
  text: string
  /** What it replies to. */
  quote?: string
  file?: { id: string; name: string; size: number }
  /** Photos sent together arrive one by one, with this in common. */
  album?: string
}

/** The position of a message's turn in its session, so that a restart can resume it. */
export interface TurnMark {
  sessionId: string
  /** How many messages came before. */
  from: number
  at: number
  /** The user's message that opens it. Without one, it goes on with an earlier turn. */
  text?: string
}

export interface Waiting extends Incoming {
  /** How many attempts at it ended in a crash. */
  tries: number
  mark?: TurnMark
}

/** One message to send. `plain` is the fallback if Telegram refuses the HTML or the file. */
export type Part = { plain: string } & ({ html: string } | { fileName: string; content: string })

export interface Outgoing {
  chat: Chat
  language: Language
  replyTo?: number
  part: Part
}

export interface ChatState {
  sessionId?: string
  /** The model for the session that the chat's next message opens. */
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
