export { RuleResults } from './rule-results.tsx'
export { KeptByModel } from './rule-tally.tsx'
export { RulesForm } from './rules-form.tsx'
export { MakeRuleDialog } from './suggest.tsx'
