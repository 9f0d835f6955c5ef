export { TOOL_NAMES, TOOLSET_NAMES, toolsetOf, WORKSPACE_NAMES, type ToolName } from './names.ts'
export { knownTool, toolSentence, wasRefused } from './sentence.ts'
