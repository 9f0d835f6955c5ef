import type { Phrase } from '#shared/problems'

/** What a tool can do: to this computer's files, with its programs, over the network, and with what the agent knows. */
export const EFFECTS = ['read', 'write', 'run', 'network', 'knowledge'] as const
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
  error?: string
  note?: string
  /** Shown in the row itself, in the user's language. */
  notice?: Phrase
  /** Text to show as it is. In a `file`, each line starts with its number and a bar. */
  printed?: { kind: 'output' | 'file' | 'matches'; text: string }
  exitCode?: number | null
  /** The model was given only a part. */
  isCut?: boolean
  /** The context files of a subfolder, which came with the result. */
  folderRules?: string[]
}
