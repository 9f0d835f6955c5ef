// What the core and the inference process say to each other.
import type { Prefix, ToolCall } from '#shared/chat'
import type { Effort } from '#shared/models'
import type { Phrase, Problem } from '#shared/problems'
import type { Prompt } from '../exchange.ts'
import type { LocalOptions } from './options.ts'
import type { ModelFile } from './places.ts'

/** Each setup gets its own process. */
export interface EngineSetup extends ModelFile, Omit<LocalOptions, 'temperature'> {
  statesDir: string
  /** The window, unless the model was trained on a smaller one. */
  maxWindow: number
}

export interface Generation {
  prompt: Prompt
  /** Whether later requests will extend this one, so that its state is worth saving. */
  keep: boolean
  maxTokens?: number
  effort?: Effort
  temperature: number
}

export interface Generated {
  calls: Pick<ToolCall, 'name' | 'input'>[]
  cutOff: boolean
  promptTokens: number
  /** Those of the prompt that were not evaluated for this request. */
  cachedTokens: number
  outputTokens: number
}

export interface Measure {
  window: number
  /** Of the prefix, with its tools, as the model counts them. */
  tokens: number
}

export type Job =
  | { type: 'generate'; generation: Generation }
  | { type: 'measure'; prefix?: Pick<Prefix, 'system' | 'tools'> }

export type Progress = { type: 'text' | 'reasoning'; text: string } | { type: 'status'; status: Phrase }

export type ToEngine = (Job & { setup: EngineSetup }) | { type: 'stop' }

export type FromEngine =
  | Progress
  | { type: 'generated'; result: Generated }
  | { type: 'measured'; result: Measure }
  | { type: 'failed'; problem: Problem }
