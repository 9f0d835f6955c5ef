import { z } from 'zod'
import type { FileDiff, Receipt } from '#shared/changes'
import { call, id, name, profile, session, text } from '#shared/lib/call.ts'
import { modelChoice, type ModelChoice } from '#shared/models'
import type { TurnChanges, TurnOutcome } from '#shared/permissions'
import type { Problem } from '#shared/problems'
import type { RunningProcess } from '#shared/tools'
import type { CommandOutput, Completion } from './commands.ts'
import type { LiveReply } from './live-reply.ts'
import type {
  Earlier,
  Prefix,
  BackgroundReview,
  Session,
  SessionOpening,
  StoredMessage,
  TurnEvent,
  Versions,
} from './types.ts'

export interface OpenSession {
  session: Session
  messages: StoredMessage[]
  earlier: Earlier
  versions: Versions
  running: boolean
}

/** What a new chat would open with. */
export interface SessionDraft {
  prefix: Prefix
  opening: SessionOpening
  choice?: ModelChoice
  /** The skills chosen for it. One with a problem has stopped loading since, and is not in the prefix. */
  chosen: { ref: string; problem?: Problem }[]
}

export const attachment = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), name, text: z.string() }),
  z.object({
    kind: z.literal('image'),
    name,
    mediaType: z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp']),
    data: z.string(),
  }),
])
export type NewAttachment = z.infer<typeof attachment>

/** Without a session id, the call applies to the profile's new chat. */
const chat = { ...profile, sessionId: name.optional() }

export const CHAT_CALLS = {
  /** The messages from that id on; without one, the last few turns. */
  'session.read': call<OpenSession>()({ ...session, from: id.optional() }),
  'session.readPage': call<Pick<OpenSession, 'messages' | 'earlier'>>()({ ...session, before: id }),
  /** Whether a turn is running in it, on any surface. */
  'session.isHeld': call<boolean>()(session),
  'session.receipts': call<Receipt[]>()(session),
  'session.reviews': call<BackgroundReview[]>()(session),
  'session.draft': call<SessionDraft>()(profile),
  /** A choice without a provider is another model at the chat's present server. */
  'session.setModel': call()({ ...chat, choice: modelChoice.partial({ provider: true }).optional() }),
  'session.drift': call<FileDiff[]>()(session),
  'session.showVersion': call()({ ...session, version: id }),
  'session.tell': call()(session),
  'session.handOver': call<string>()(session),
  'chat.send': call<string>()({
    ...chat,
    text: text.optional(),
    attachments: z.array(attachment).optional(),
    replaces: id.optional(),
  }),
  'chat.readFile': call<NewAttachment>()({ name, bytes: z.instanceof(Uint8Array) }),
  /** For the turn that is running. If that ends first, the message is dropped, and the window sends it anew. */
  'chat.steer': call()({ ...session, text, attachments: z.array(attachment) }),
  'chat.takeBack': call()(session),
  'chat.stop': call()(session),
  'chat.processes': call<RunningProcess[]>()(session),
  'chat.stopProcess': call()({ ...session, id: name }),
  /** `turn` is the id of any message in it. */
  'chat.changes': call<TurnChanges>()({ ...session, turn: id }),
  'chat.setChanges': call<TurnOutcome>()({ ...session, turn: id, state: z.enum(['applied', 'reverted']) }),
  'chat.quickCommands': call<Completion[]>()(profile),
  'chat.command': call<CommandOutput>()({ ...chat, text }),
}

export interface ChatEvents {
  'chat.event': { profile: string; sessionId: string; event: TurnEvent }
  /** The reply so far, for a window opened mid-stream. It is an event so that it stays ordered with the chunks. */
  'chat.soFar': { profile: string; sessionId: string; reply: LiveReply }
  'chat.processes': { profile: string; sessionId: string }
  'chat.ended': {
    profile: string
    sessionId: string
    status: 'done' | 'stopped' | 'failed'
    problem?: Problem
  }
}
