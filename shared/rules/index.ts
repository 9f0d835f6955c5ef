export { RULE_CALLS } from './calls.ts'
export {
  isRuleKind,
  isRulesFile,
  RULE_KINDS,
  RULE_STATUSES,
  RULES_FILE,
  writtenRule,
  type Rule,
  type RuleInForce,
  type RuleKind,
  type RuleReceipt,
  type RuleResult,
  type RuleStatus,
  type RuleTally,
  type SkillRules,
  type WrittenRule,
} from './types.ts'
export { describeRule, ruleJson, ruleLine } from './words.ts'
