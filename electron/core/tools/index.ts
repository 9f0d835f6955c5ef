export { defineTools, runTool, toolMessage } from './registry.ts'
export type { TurnState } from './tool.ts'
