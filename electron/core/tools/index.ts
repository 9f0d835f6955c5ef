export { defineTools, TOOLS, toolsOf } from './registry.ts'
export { notRun, runTool } from './run-tool.ts'
export { SessionRuntime, type ToolContext, type TurnState } from './tool.ts'
