export { draftSize, draftSkill } from './draft.ts'
export { checkModel, estimateModelCheck } from './model-check.ts'
export type { CheckWork } from './run.ts'
export { checksOverview, findUntested, testSkill } from './test-skill.ts'
