export { EFFECTS, type Effect, type ToolDetails, type ToolFacts } from './types.ts'
