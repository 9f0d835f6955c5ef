export { WORKSPACE_CALLS, type AskingSession, type OpenQuestion, type WorkspaceEvents } from './calls.ts'
export { PERMISSION_SETTINGS } from './settings.ts'
export {
  APPROVAL_MODES,
  PERMISSIONS,
  type CommandList,
  type EditState,
  type FileChange,
  type Permission,
  type Question,
} from './types.ts'
