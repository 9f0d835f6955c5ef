import type { Subsystem } from '#shared/changes'
import type { Problem } from '#shared/problems'

export const DEFAULT_PROFILE = 'default'
/** In an event, stands for them all. No profile can have this id. */
export const EVERY_PROFILE = '*'

export interface ProfileSummary {
  id: string
  path: string
}

export interface Soul {
  /** With LF line ends, whatever the file has. */
  text: string
  /** Identifies the content that was read. A save must pass it back. */
  version: string
}

export interface ModelStatus {
  provider: string
  model: string
  baseUrl: string
  hasKey: boolean
  contextLength?: number
  /** Why no chat can start. */
  problem?: Problem
}

export interface ProfileStatus extends ProfileSummary {
  model: ModelStatus
  approval: Record<Subsystem, boolean>
  /** config.yaml does not parse, so every agent write queues. */
  broken?: Problem
  warnings: Problem[]
}

/** The parts of a profile that are watched for changes. */
export type HomeArea =
  'profiles' | 'config' | 'memory' | 'skills' | 'pending' | 'sessions' | 'schedules' | 'services'
