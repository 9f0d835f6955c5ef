import type { Problem } from '#shared/problems'

/** A cron expression is read in the profile's time zone. */
export type Schedule =
  { kind: 'once'; at: number } | { kind: 'interval'; minutes: number } | { kind: 'cron'; expr: string }

export type RunStatus = 'ok' | 'failed' | 'stopped'

/** One entry of cron/jobs.json, as far as Talaria reads it. */
export interface Job {
  id: string
  name: string
  prompt: string
  skills: string[]
  model?: string
  provider?: string
  baseUrl?: string
  workdir?: string
  /** Unset if Talaria cannot read it. */
  schedule?: Schedule
  /** The schedule as the file words it. */
  display: string
  /** `removed` is a job of which only the output is left: Hermes deletes one after its last run. */
  state: 'scheduled' | 'paused' | 'completed' | 'removed'
  repeat: { times?: number; completed: number }
  nextRunAt?: number
  /** The file has no next run, or a wrong one. */
  isMistimed?: boolean
  last?: { at: number; status: RunStatus; error?: string }
  /** Why Talaria does not run it. */
  leftToHermes?: Problem
  /** Only a run in this process can be stopped from it. */
  running?: { by: 'here' | 'talaria' | 'hermes'; sessionId?: string }
}

export interface Zone {
  name: string
  source: 'env' | 'config' | 'system'
}

export interface JobList {
  jobs: Job[]
  zone: Zone
  /** Whether Hermes's own scheduler has lately shown that it is running. */
  hermesTicks: boolean
  problems: Problem[]
}

export interface JobOutput {
  /** Its file's name. */
  name: string
  at: number
  status: RunStatus
  /** Absent for runs by Hermes. */
  sessionId?: string
}

export interface OutputText {
  whole: string
  /** The answer or the error, without the heading and the prompt. */
  result: string
}

/** What is unset stays as it is. The empty string clears a text, and zero clears `repeat`. */
export interface JobDraft {
  /** As typed: `30m`, `in 2h`, `0 9 * * *` or `2030-01-01T09:00`. */
  when?: string
  /** The zone that a date in `when` is meant in, if not the profile's. */
  timezone?: string
  name?: string
  prompt?: string
  skills?: string[]
  model?: string
  provider?: string
  baseUrl?: string
  workdir?: string
  repeat?: number
  deliver?: 'local'
}
