export { ruleProblemsIn, rulesIn } from './in-force.ts'
export { judgeText, type RuleVerdict } from './patterns.ts'
export { readRules, withRule } from './read.ts'
export {
  forgetRulesIn,
  keepResults,
  lastPass,
  notePass,
  outdatePasses,
  ruleReceipts,
  ruleTally,
} from './record.ts'
