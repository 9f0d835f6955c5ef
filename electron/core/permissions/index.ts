export { askForValues, consult, policyIn } from './ask.ts'
export {
  commandLists,
  denyingRule,
  freeFolderAround,
  setFree,
  setListed,
  unsetFree,
} from './command-lists.ts'
export { assertConfined, assertNamesNoRealHome, type Confinement } from './confinement.ts'
export type { Ask, CallContext, Workspace } from './context.ts'
export { toolEnvironment } from './environment.ts'
export { ensureFolder, pathIn } from './folder.ts'
export { hiddenCredentials } from './free-folder.ts'
export { findSecrets, readablePath, writablePath } from './guard.ts'
export { agreedHooks, checkGuards, runGuards, setHookAgreed } from './hooks.ts'
export { parseCommandLine, plainCommand, type CommandPart, type ParsedCommand } from './parse-command.ts'
export { permitCommand, permitInput } from './permit-command.ts'
export { permitWrite } from './permit-write.ts'
export { protectionOf, protectionStatus } from './protection.ts'
export { permitTool } from './rights.ts'
export { runPermitted, type CommandResult, type CommandRun } from './run-command.ts'
export { asHidden, bestProtection, type Fences } from './sandbox.ts'
export { searchPath, shellFor } from './shell.ts'
