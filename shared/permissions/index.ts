export { WORKSPACE_CALLS, type AskingSession, type OpenQuestion, type WorkspaceEvents } from './calls.ts'
export {
  APPROVAL_MODES,
  PERMISSIONS,
  type CommandList,
  type CommandPolicy,
  type EditState,
  type FileChange,
  type Permission,
  type Question,
} from './types.ts'
