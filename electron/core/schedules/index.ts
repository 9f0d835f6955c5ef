export {
  claimDue,
  claimNow,
  isDueBy,
  isOurs,
  needsRescheduling,
  renew,
  RENEW_MS,
  type Claim,
} from './claim.ts'
export { hermesTicks } from './hermes.ts'
export { findEntry } from './job.ts'
export { cronPath, entryOf, moveWorkdirs, readEntries } from './jobs-file.ts'
export { listJobs, listRemoved } from './list.ts'
export { addJob, editJob, idOf, makeDue, previewJob, removeJob, setPaused } from './manage.ts'
export { readMarks, stopRun } from './marks.ts'
export { BUILT_IN_SCHEDULERS, isSet, skillsOf } from './needs.ts'
export { loadOptions, loadValidOptions, setZone } from './options.ts'
export { listOutputs, readOutput, type RunReport } from './output.ts'
export { recordRun, recoverRuns } from './record.ts'
export { requestOf } from './request.ts'
export { clockText, nextRuns, parseSchedule } from './schedule.ts'
