import { z } from 'zod'
import { call, id, name, profile, session, text } from '#shared/lib/call.ts'
import {
  type NamedFile,
  PERMISSION_LISTS,
  PERMISSIONS,
  type EditState,
  type PermissionList,
  type ProtectionStatus,
  type Question,
} from './types.ts'

export type OpenQuestion = Question & { id: number }

export interface AskingSession {
  profile: string
  sessionId: string
}

/** Without a session, the folder of the next new chat. */
const folder = { ...profile, sessionId: name.optional() }
const edit = { ...session, callId: name }

export const WORKSPACE_CALLS = {
  'workspace.question': call<OpenQuestion | null>()(session),
  /** The sessions that have a question, in every profile. */
  'workspace.files': call<string[]>()({ ...profile, sessionId: name.optional(), typed: z.string().max(300) }),
  /** `show` gives the text too, and `reveal` shows the file in its folder. Null if there is no such file. */
  'workspace.file': call<NamedFile | null>()({
    ...session,
    path: name,
    act: z.enum(['find', 'show', 'reveal']),
  }),
  'workspace.asking': call<(AskingSession & { id: number })[]>()({}),
  'workspace.answer': call()({
    ...session,
    id,
    answer: z.union([
      z.enum(PERMISSIONS),
      z.object({ reason: text.trim().min(1) }),
      z.object({ values: z.record(name, z.union([text, z.number(), z.boolean(), z.array(text)])) }),
    ]),
  }),
  'workspace.folder': call<{ path: string; name: string }>()(folder),
  'workspace.pickFolder': call()(profile),
  'workspace.openFolder': call()(folder),
  'workspace.editState': call<EditState>()(edit),
  'workspace.setEditState': call()({ ...edit, state: z.enum(['applied', 'reverted']) }),
  'workspace.protection': call<ProtectionStatus & { freeFolder?: string }>()(folder),
  'workspace.setFree': call()({ ...folder, free: z.boolean() }),
  'workspace.lists': call<Record<PermissionList, string[]>>()(profile),
  'workspace.setListed': call()({
    ...profile,
    list: z.enum(PERMISSION_LISTS),
    entry: text.trim().min(1),
    listed: z.boolean(),
  }),
}

export interface WorkspaceEvents {
  /** A session's question has come or gone. */
  'workspace.asks': AskingSession
}
