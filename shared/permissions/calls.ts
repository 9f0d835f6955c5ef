import { z } from 'zod'
import { call, id, name, profile, session, text } from '#shared/lib/call.ts'
import { COMMAND_LISTS, PERMISSIONS, type CommandList, type EditState, type Question } from './types.ts'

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
  'workspace.asking': call<(AskingSession & { id: number })[]>()({}),
  'workspace.answer': call()({ ...session, id, permission: z.enum(PERMISSIONS) }),
  'workspace.folder': call<{ path: string; name: string }>()(folder),
  'workspace.pickFolder': call()(profile),
  'workspace.openFolder': call()(folder),
  'workspace.editState': call<EditState>()(edit),
  'workspace.setEditState': call()({ ...edit, state: z.enum(['applied', 'reverted']) }),
  'workspace.lists': call<Record<CommandList, string[]>>()(profile),
  'workspace.setListed': call()({
    ...profile,
    list: z.enum(COMMAND_LISTS),
    entry: text.trim().min(1),
    listed: z.boolean(),
  }),
}

export interface WorkspaceEvents {
  /** A session's question has come or gone. */
  'workspace.asks': AskingSession
}
