import type { Settings } from '#core/config'
import type { ToolDefinition } from '#shared/chat'
import { clarifyTool } from './clarify/tool.ts'
import { cronjobTool } from './cronjob/tool.ts'
import { delegateTaskTool } from './delegate-task/tool.ts'
import { jsonSchemaOf } from './json-schema.ts'
import { unlistedTool } from './mcp/tool.ts'
import { memoryTool } from './memory/tool.ts'
import { patchTool } from './patch/tool.ts'
import { processTool } from './process/tool.ts'
import { readFileTool } from './read-file/tool.ts'
import { SessionRuntime } from './runtime.ts'
import { searchFilesTool } from './search-files/tool.ts'
import { sessionSearchTool } from './session-search/tool.ts'
import { skillManageTool } from './skill-manage/tool.ts'
import { skillViewTool } from './skill-view/tool.ts'
import { skillsListTool } from './skills-list/tool.ts'
import { terminalTool } from './terminal/tool.ts'
import { todoTool } from './todo/tool.ts'
import { toolCallTool, toolSearchTool } from './tool-search/tool.ts'
import type { PrefixFacts, Tool } from './tool.ts'
import { visionAnalyzeTool } from './vision-analyze/tool.ts'
import { webExtractTool } from './web-extract/tool.ts'
import { webSearchTool } from './web-search/tool.ts'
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
  processTool,
  webSearchTool,
  webExtractTool,
  visionAnalyzeTool,
  todoTool,
  clarifyTool,
  delegateTaskTool,
  cronjobTool,
  toolSearchTool,
  toolCallTool,
]

class ArrivedTools implements AsyncDisposable {
  readonly byName = new Map<string, Tool>()
  async [Symbol.asyncDispose](): Promise<void> {}
}

/** The tools that have reached a session at run time, beside the built-in ones and under the same rights. */
export const arrivedTools = (runtime: SessionRuntime) => runtime.part(ArrivedTools).byName

/** The tool that a name or an alias means. An MCP tool need not have been listed to be called. */
export function findTool(name: string, runtime: SessionRuntime, settings?: Settings): Tool | undefined {
  const known = [...TOOLS, ...arrivedTools(runtime).values()].find(
    (tool) => tool.name === name || tool.aliases?.includes(name),
  )
  return known ?? (settings && unlistedTool(settings, name))
}

export function defineTools(tools: readonly Tool[], facts: PrefixFacts): ToolDefinition[] {
  return tools.flatMap((tool) => {
    if (tool.isExtra && facts.isBuiltIn) return []
    const input = tool.offer ? tool.offer(facts) : tool.input
    return input
      ? [
          {
            name: tool.name,
            description: tool.description,
            parameters: tool.parameters ?? jsonSchemaOf(input),
          },
        ]
      : []
  })
}
