export { WORKSPACE_CALLS, type AskingSession, type OpenQuestion, type WorkspaceEvents } from './calls.ts'
export { commandsOf, OWN_PERMISSION_SETTINGS, PERMISSION_SETTINGS } from './settings.ts'
export {
  APPROVAL_MODES,
  PERMISSIONS,
  type CommandList,
  type EditState,
  type FileChange,
  type Permission,
  type PermissionAnswer,
  type PermissionList,
  type Protection,
  type ProtectionStatus,
  type Question,
} from './types.ts'
