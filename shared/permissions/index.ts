export { WORKSPACE_CALLS, type AskingSession, type OpenQuestion, type WorkspaceEvents } from './calls.ts'
export { commandsOf, OWN_PERMISSION_SETTINGS, PERMISSION_SETTINGS } from './settings.ts'
export {
  APPROVAL_MODES,
  PERMISSIONS,
  subjectOf,
  type CommandList,
  type EditState,
  type FileChange,
  type FolderChange,
  type NamedFile,
  type FormField,
  type FormValues,
  type Permission,
  type PermissionAnswer,
  type PermissionList,
  type Protection,
  type ProtectionStatus,
  type Question,
  type TurnChanges,
  type TurnOutcome,
} from './types.ts'
