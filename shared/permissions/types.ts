import type { FileDiff } from '#shared/changes'
import type { Phrase } from '#shared/problems'

/** A file before and after a tool changed it; null where it did not exist. */
export interface FileChange {
  path: string
  before: string | null
  after: string
}

/** The same for a command's change, where `after` is null for a file that it removed. */
export interface FolderChange {
  path: string
  before: string | null
  after: string | null
  /** What is not UTF-8 is held one character a byte, so that an erase still finds words in it. */
  encoding?: 'utf8' | 'latin1'
  /** Of a file that was removed. */
  mode?: number
  /** It changed, but was too large to keep. */
  isUnkept?: boolean
}

/** All that one turn changed in files. */
export interface TurnChanges {
  files: (FileDiff & { state: EditState | 'unkept' })[]
  /** Some commands ran in a folder that was too large to compare. */
  isPartial: boolean
}

/** The files that a revert or its undoing changed, and those that it had to leave. */
export interface TurnOutcome {
  changed: string[]
  left: string[]
}

/** `overtaken`: the same lines have been changed again since. */
export type EditState = 'applied' | 'reverted' | 'overtaken'

/** How commands are kept from the home. `watched` is no fence, but a comparison before and after. */
export type Protection = 'bubblewrap' | 'unshare' | 'sandbox-exec' | 'watched'

export interface ProtectionStatus {
  kind: Protection
  summary: Phrase
  /** How to get a better one. */
  advice?: Phrase
}

/** An answer keeps its place here, which is its key in the window. */
export const PERMISSIONS = ['once', 'session', 'always', 'deny', 'prefix', 'freely'] as const
export type Permission = (typeof PERMISSIONS)[number]
/** A reason is a no, and the model gets it. */
export type PermissionAnswer = Permission | { reason: string } | { values: FormValues }

export type FormValues = Record<string, string | number | boolean | string[]>

/** One thing that the agent or an MCP server asks the user for. */
export interface FormField {
  name: string
  label: string
  hint?: string
  /** `several` is any number of the choices. */
  type: 'text' | 'number' | 'boolean' | 'several'
  choices?: { value: string; label: string }[]
  /** Text of the user's own is taken beside the choices. */
  isOpen?: boolean
  isRequired?: boolean
  initial?: FormValues[string]
}

/** What the agent wants to do, and may not without being asked. */
export type Question = { cwd: string; why?: Phrase; danger?: Phrase; offers: Permission[] } & (
  | {
      kind: 'command'
      command: string
      protection: Protection
      /** What the answer `prefix` would allow. */
      prefixes?: string[]
      /** Where the answer `freely` would hold. */
      folder?: string
    }
  | { kind: 'write'; change: FileChange }
  | { kind: 'hook'; command: string }
  /** To start an MCP server, or to call one of its tools, whose arguments are then in `command`. */
  | { kind: 'server' | 'tool'; name: string; command: string }
  /** To add or change a schedule, whose prompt is in `command`. */
  | { kind: 'job'; name: string; command: string; facts: Phrase[] }
  /** Without a `server`, it is the agent that asks. */
  | { kind: 'form'; server?: string; message: string; fields: FormField[] }
)

/** What a question is about, in a few words. */
export function subjectOf(question: Question): string {
  if (question.kind === 'write') return question.change.path
  if (question.kind === 'form') return question.message || (question.fields[0]?.label ?? '')
  return 'name' in question ? question.name : question.command
}

export const APPROVAL_MODES = ['manual', 'smart', 'off'] as const
/** The last two list folders: those chosen with the fence, and those chosen without one. */
export const COMMAND_LISTS = ['allowed', 'denied', 'free', 'unfenced'] as const
export type CommandList = (typeof COMMAND_LISTS)[number]

/** Settings also lists the guards that the user has agreed to, the findings they have overruled, and what open sessions are allowed. */
export const PERMISSION_LISTS = [...COMMAND_LISTS, 'hooks', 'overruled', 'sessions'] as const
export type PermissionList = (typeof PERMISSION_LISTS)[number]

/** A file that a path in an answer leads to. */
export interface NamedFile {
  path: string
  /** The first and the last line that were named with it. */
  lines?: number[]
  /** Absent unless it was asked for, and is text. */
  text?: string
  isCut?: boolean
}
