export { diagnostics } from './diagnostics.ts'
export { diagnose } from './memory.ts'
export { diagnoseSkill } from './skills.ts'
