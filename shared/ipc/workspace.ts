import { call, session } from './call.ts'

export const WORKSPACE_CALLS = {
  'workspace.question': call()(session),
}

export interface WorkspaceEvents {
  'workspace.asks': { profile: string; sessionId: string }
}
