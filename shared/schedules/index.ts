export { SCHEDULES_CALLS } from './calls.ts'
export { instantOf, inUnits, offsetAt, wallTime, zonedTime } from './time.ts'
export type { Job, JobDraft, JobList, JobOutput, OutputText, RunStatus, Schedule, Zone } from './types.ts'
export { momentWords, scheduleWords, waitWords } from './words.ts'
