export { suggestRules } from './suggest.ts'
export { tryRule } from './try.ts'
