// All that the window and the main process can say to each other. Things are named by id, never by path.
import { z } from 'zod'
import {
  SUBSYSTEMS,
  type FileDiff,
  type HistoryEntry,
  type PendingDetail,
  type PendingItem,
  type PendingRef,
  type Receipt,
  type Rejection,
  type Saved,
} from './changes.ts'
import type { Prefix, Session, SessionOpening, SessionSummary, StoredMessage, TurnEvent } from './chat.ts'
import type { CommandOutput } from './commands.ts'
import type { Check } from './doctor.ts'
import { MEMORY_TARGETS } from './memory-text.ts'
import type {
  Contradictions,
  Conversion,
  ErasePreview,
  Hint,
  MemoryOverview,
  RemovedEntry,
  RoomProposal,
} from './memory.ts'
import type { Problem, Result } from './problem.ts'
import type { HomeArea, ProfileStatus, ProfileSummary } from './profiles.ts'
import type { SkillList, SkillText } from './skills.ts'

const text = z.string().max(1 << 22)
const name = z.string().max(4096)
const id = z.int()
const profile = { profile: name }
const file = { ...profile, target: z.enum(MEMORY_TARGETS) }
const subsystem = { ...profile, subsystem: z.enum(SUBSYSTEMS) }
const pending = { ...subsystem, id: name }
const session = { ...profile, sessionId: name }
const model = { ...profile, draft: z.object({ provider: name, baseUrl: name, model: name, key: name }) }
const acknowledged = z.boolean().optional()

const memoryEdit = z.discriminatedUnion('action', [
  z.object({ action: z.literal('add'), text }),
  z.object({ action: z.literal('replace'), entry: text, text }),
  z.object({ action: z.enum(['remove', 'move']), entry: text }),
  z.object({ action: z.literal('rewrite'), base: z.array(text), text }),
])
export type MemoryEdit = z.infer<typeof memoryEdit>

export const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  keepInTray: z.boolean(),
  startAtLogin: z.boolean(),
  notify: z.boolean(),
})
export type Preferences = z.infer<typeof preferences>

export interface AppState {
  profiles: ProfileSummary[]
  /** The profile to show first. */
  profile: string
  notices: Problem[]
  preferences: Preferences
}

export interface Inbox {
  items: PendingItem[]
  problems: Problem[]
}

export interface Conversation {
  session: Session
  messages: StoredMessage[]
  running: boolean
}

/** Where a notification, the tray or a second launch sends the window. */
export type Destination =
  { view: 'approvals'; item?: PendingRef; profile?: string } | { view: 'chat'; profile: string }

interface Call<Shape extends z.ZodRawShape, Answer> {
  input: z.ZodObject<Shape, z.core.$strict>
  /** Never set: it carries the type of the answer. */
  answer?: [Answer]
}

/** `call<Answer>()({ the fields of its input })` */
function call<Answer = void>(): <Shape extends z.ZodRawShape>(shape: Shape) => Call<Shape, Answer> {
  return (shape) => ({ input: z.strictObject(shape) })
}

export const CALLS = {
  'app.state': call<AppState>()({}),
  'app.hasTray': call<boolean>()({}),
  'app.showing': call<Destination | null>()(profile),
  'app.setPreferences': call()(preferences.partial().shape),
  'app.reveal': call()({ ...profile, what: z.enum(['home', 'config', ...MEMORY_TARGETS]) }),
  'app.openLink': call()({ url: z.url({ protocol: /^https?$/ }) }),
  'app.copy': call()({ text }),

  'profile.status': call<ProfileStatus>()(profile),
  'profile.create': call<string>()({ ...profile, name }),
  'profile.setApproval': call()({ ...subsystem, on: z.boolean() }),
  'model.list': call<string[]>()(model),
  'model.test': call<number>()(model),
  'model.save': call()(model),

  'sessions.list': call<SessionSummary[]>()(profile),
  'session.read': call<Conversation>()(session),
  'session.receipts': call<Receipt[]>()(session),
  'session.draft': call<{ prefix: Prefix; opening: SessionOpening }>()(profile),
  'chat.send': call<string>()({ ...profile, sessionId: name.optional(), text: text.optional() }),
  'chat.stop': call()(session),
  'chat.command': call<CommandOutput>()({ ...profile, text }),

  'memory.read': call<MemoryOverview>()(profile),
  'memory.hints': call<Hint[]>()(profile),
  'memory.edit': call<Saved>()({ ...file, edit: memoryEdit, acknowledged }),
  'memory.configure': call()({ ...file, enabled: z.boolean().optional(), limit: id.positive().optional() }),
  'memory.conversions': call<Conversion[]>()(file),
  'memory.convert': call<Saved>()({ ...file, encoding: name, text }),
  'memory.trust': call()({ ...profile, entry: text }),
  'memory.hold': call()({ ...file, content: text.min(1), replaces: text.nullish() }),
  'memory.dismiss': call()({ ...profile, id }),
  'memory.makeRoom': call<RoomProposal>()(file),
  'memory.contradictions': call<Contradictions>()(profile),
  'memory.removed': call<RemovedEntry[]>()(profile),
  'memory.previewErase': call<ErasePreview>()({ ...profile, text: text.min(1) }),
  'memory.erase': call()({ ...profile, text, sessionIds: z.array(name) }),
  'memory.diagnose': call<Check[]>()({ ...profile, query: text, sessionId: name.optional() }),

  'history.list': call<HistoryEntry[]>()(subsystem),
  'history.diff': call<FileDiff[]>()({ ...profile, id }),
  'history.undo': call<Saved>()({ ...profile, id }),

  'skills.list': call<SkillList>()(profile),
  'skills.read': call<SkillText>()({ ...profile, key: name }),
  'skills.pin': call()({ ...profile, ref: name, pinned: z.boolean() }),
  'skills.reveal': call()({ ...profile, key: name }),

  'inbox.list': call<Inbox>()({}),
  'inbox.detail': call<PendingDetail>()(pending),
  'inbox.approve': call<Result<Saved>[]>()({ items: z.array(z.object({ ...pending, digest: name })) }),
  'inbox.approveRevised': call<Saved>()({
    ...pending,
    basis: name,
    files: z.array(z.union([text, z.boolean()])),
    acknowledged,
  }),
  'inbox.reject': call<Rejection[]>()({ items: z.array(z.object(pending)) }),
  'inbox.rejections': call<Rejection[]>()({}),
  'inbox.takeBack': call()({ items: z.array(z.object({ ...profile, id })) }),
}

export interface Events {
  'home.changed': { profile: string; areas: HomeArea[] }
  'chat.event': { profile: string; sessionId: string; event: TurnEvent }
  'chat.ended': { profile: string; sessionId: string; problem?: Problem }
  'inbox.changed': Inbox
  navigate: Destination
}

export type CallName = keyof typeof CALLS
export type Input<Name extends CallName> = z.infer<(typeof CALLS)[Name]['input']>
export type Value<Name extends CallName> = NonNullable<(typeof CALLS)[Name]['answer']>[0]

/** What the preload script hands to the page. */
export interface Bridge {
  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Result<Value<Name>>>
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void
}
