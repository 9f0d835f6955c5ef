import type { ToolDefinition } from '#shared/chat'
import { jsonSchemaOf } from './json-schema.ts'
import { memoryTool } from './memory/tool.ts'
import { patchTool } from './patch/tool.ts'
import { readFileTool } from './read-file/tool.ts'
import { searchFilesTool } from './search-files/tool.ts'
import { sessionSearchTool } from './session-search/tool.ts'
import { skillManageTool } from './skill-manage/tool.ts'
import { skillViewTool } from './skill-view/tool.ts'
import { skillsListTool } from './skills-list/tool.ts'
import { terminalTool } from './terminal/tool.ts'
import { SessionRuntime, type PrefixFacts, type Tool } from './tool.ts'
import { writeFileTool } from './write-file/tool.ts'

/** In the order in which a prefix lists them. */
export const TOOLS: readonly Tool[] = [
  memoryTool,
  skillsListTool,
  skillViewTool,
  skillManageTool,
  sessionSearchTool,
  terminalTool,
  readFileTool,
  writeFileTool,
  patchTool,
  searchFilesTool,
]

export const toolsOf = (runtime?: SessionRuntime) => [...TOOLS, ...(runtime?.tools ?? [])]

export function defineTools(tools: readonly Tool[], facts: PrefixFacts): ToolDefinition[] {
  return tools.flatMap((tool) => {
    const input = tool.offer ? tool.offer(facts) : tool.input
    return input ? [{ name: tool.name, description: tool.description, parameters: jsonSchemaOf(input) }] : []
  })
}
