import type { Json } from '#shared/lib'
import type { TokenUsage } from '#shared/models'
import type { Phrase, Problem } from '#shared/problems'
import type { SkillRules } from '#shared/rules'

/**
 * What a tool can do: use this computer's files and programs, the network, and what the agent knows; organise the
 * agent's own work; put a question to the user; propose a schedule; and call an MCP server, which may do anything.
 */
export const EFFECTS = [
  'read',
  'write',
  'run',
  'network',
  'knowledge',
  'plan',
  'ask',
  'schedule',
  'mcp',
] as const
export type Effect = (typeof EFFECTS)[number]

/** The part of a tool's declaration that rights and skills go by. Its names are Hermes's. */
export interface ToolFacts {
  name: string
  /** Other names that models and skills know it by. */
  aliases?: readonly string[]
  toolset: string
  effects: readonly Effect[]
}

/** What a screen shows of a result. The model is not sent it. */
export interface ToolDetails {
  /** The call was not allowed, which is no fault of the tool's. */
  refused?: boolean
  /** The user stopped it. */
  stopped?: boolean
  error?: string
  note?: string
  /** Shown in the row itself, in the user's language. */
  notice?: Phrase
  /** Text to show as it is. In a `file`, each line starts with its number and a bar. */
  printed?: { kind: 'output' | 'file' | 'matches' | 'text'; text: string }
  exitCode?: number | null
  /** The model was given only a part. */
  isCut?: boolean
  /** The context files of a subfolder, which came with the result. */
  folderRules?: string[]
  /** The hash of the file that was read, to tell later whether the agent still knows what it holds. */
  seen?: { path: string; sha256: string }
  /** The sites and MCP servers whose text is in the result. */
  sources?: string[]
  /** The name of the skill whose instructions are the result. */
  skill?: string
  rules?: SkillRules
  links?: { title: string; url: string }[]
  /** The whole to-do list, after the call. */
  todos?: Todo[]
  tasks?: SubTask[]
  /** The working folder had too many files to be compared. */
  changesUnknown?: boolean
}

export const TODO_STATUSES = ['pending', 'in_progress', 'completed', 'cancelled'] as const

export interface Todo {
  id: string
  content: string
  status: (typeof TODO_STATUSES)[number]
}

/** The work of one sub-agent. */
export interface SubTask {
  goal: string
  status: 'waiting' | 'running' | 'done' | 'stopped' | 'failed'
  /** Its calls, with long arguments cut. A step has no `outcome` while it runs. */
  steps: { id: string; name: string; input: Record<string, Json>; outcome?: 'done' | 'failed' | 'refused' }[]
  usage: TokenUsage
  summary: string
  problem?: Problem
}

/** How a call that has not returned is getting on. */
export interface ToolProgress {
  status?: Phrase
  /** The end of what a command has printed so far. */
  output?: string
  tasks?: SubTask[]
}

/** A command that goes on in the background. */
export interface RunningProcess {
  id: string
  command: string
  startedAt: number
  /** The end of what it has printed. */
  output: string
}
