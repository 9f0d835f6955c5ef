// All that the window and the main process can say to each other. Things are named by id, never by path.
import { z } from 'zod'
import {
  type FileDiff,
  type HistoryEntry,
  type PendingDetail,
  type PendingItem,
  type Rejection,
  type Saved,
} from './changes.ts'
import type { Check } from './doctor.ts'
import { API_CALLS } from './ipc/api.ts'
import { APP_CALLS, type AppEvents, type FirstScreen } from './ipc/app.ts'
import { acknowledged, call, file, id, name, pending, profile, subsystem, text } from './ipc/call.ts'
import { CHAT_CALLS, type ChatEvents } from './ipc/chat.ts'
import { CHECKS_CALLS } from './ipc/checks.ts'
import { CURATOR_CALLS } from './ipc/curator.ts'
import { EDITOR_CALLS } from './ipc/editor.ts'
import { GATEWAY_CALLS } from './ipc/gateway.ts'
import { INSTALL_CALLS } from './ipc/install.ts'
import { LOCAL_CALLS, type LocalEvents } from './ipc/local.ts'
import { MODEL_CALLS } from './ipc/models.ts'
import { RECALL_CALLS } from './ipc/recall.ts'
import { SCHEDULES_CALLS } from './ipc/schedules.ts'
import { SEARCH_CALLS } from './ipc/search.ts'
import { SKILL_CALLS } from './ipc/skills.ts'
import { TELEGRAM_CALLS } from './ipc/telegram.ts'
import { WORKSPACE_CALLS, type WorkspaceEvents } from './ipc/workspace.ts'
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
import type { HomeArea } from './profiles.ts'

const memoryEdit = z.discriminatedUnion('action', [
  z.object({ action: z.literal('add'), text }),
  z.object({ action: z.literal('replace'), entry: text, text }),
  z.object({ action: z.enum(['remove', 'move']), entry: text }),
  z.object({ action: z.literal('rewrite'), base: z.array(text), text }),
])
export type MemoryEdit = z.infer<typeof memoryEdit>

export interface Inbox {
  items: PendingItem[]
  problems: Problem[]
}

export const CALLS = {
  ...APP_CALLS,
  ...CHAT_CALLS,
  ...MODEL_CALLS,
  ...SEARCH_CALLS,
  ...SKILL_CALLS,
  ...WORKSPACE_CALLS,
  ...LOCAL_CALLS,
  ...RECALL_CALLS,
  ...TELEGRAM_CALLS,
  ...API_CALLS,
  ...SCHEDULES_CALLS,
  ...GATEWAY_CALLS,
  ...CURATOR_CALLS,
  ...EDITOR_CALLS,
  ...CHECKS_CALLS,
  ...INSTALL_CALLS,

  'memory.files': call<MemoryOverview['files']>()(profile),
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

export interface Events extends AppEvents, ChatEvents, LocalEvents, WorkspaceEvents {
  'home.changed': { profile: string; areas: HomeArea[] }
  'inbox.changed': Inbox
}

export type CallName = keyof typeof CALLS
export const isCallName = (called: unknown): called is CallName =>
  typeof called === 'string' && Object.hasOwn(CALLS, called)
export type Input<Name extends CallName> = z.infer<(typeof CALLS)[Name]['input']>
export type Value<Name extends CallName> = NonNullable<(typeof CALLS)[Name]['answer']>[0]

/** What the preload script hands to the page. */
export interface Bridge {
  /** Asked for before the page's own script has loaded. */
  firstScreen: Promise<Result<FirstScreen>>
  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Result<Value<Name>>>
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void
}
