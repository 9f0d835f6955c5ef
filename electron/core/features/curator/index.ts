export { archiveSkill, keepSkill, restoreSkill, setManaged, setProtected } from './by-hand.ts'
export { curateIfDue, curatorStatus, runCurator } from './run.ts'
export { setPaused } from './state.ts'
