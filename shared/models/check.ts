// Tests a model on the tasks that Talaria needs it for.
import type { Phrase } from '#shared/problems'
import type { TokenUsage } from './usage.ts'

export const MODEL_JOBS = [
  'savesFact',
  'savesPreference',
  'usesFact',
  'followsTemplate',
  'loadsSkill',
  'totalsOrders',
] as const
export type ModelJobId = (typeof MODEL_JOBS)[number]

export interface ModelCheckEstimate {
  provider: string
  model: string
  requests: number
  tokens: number
  /** In US dollars, where the price is known. */
  cost?: number
  /** It runs on this machine or its network, so that nobody bills for it. */
  isLocal: boolean
}

export interface ModelJobResult {
  id: ModelJobId
  /** Why it failed. Without one, it passed. */
  failure?: Phrase
  answer: string
  /** The tools that it called, in order. */
  calls: string[]
  usage: TokenUsage
  durationMs: number
}

export const passedJobs = (results: ModelJobResult[]) => results.filter(({ failure }) => !failure).length
