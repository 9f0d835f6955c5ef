export { CHECKS_CALLS } from './calls.ts'
export {
  CHECKS_FILE,
  describeProtection,
  tokensIn,
  type CheckJob,
  type CheckProgress,
  type CheckResult,
  type CheckRun,
  type ChecksOverview,
  type KeptRun,
  type SkillCheck,
  type SkillDraft,
  type Untested,
} from './types.ts'
