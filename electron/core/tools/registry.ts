import type { ToolCall, ToolDefinition, ToolMessage } from '#shared/chat.ts'
import { explain, failure, problemOf, type ProblemCode } from '#shared/problem.ts'
import { TOOL_NAMES, type ToolName } from '#shared/tool-names.ts'
import { memoryTool } from './memory.ts'
import { skillManageTool, skillsListTool, skillViewTool } from './skills.ts'
import { sessionSearchTool } from './session-search.ts'
import { workspaceTools } from './workspace-tools.ts'
import type { Tool, ToolContext, ToolReply } from './tool.ts'

const TOOLS: Record<ToolName, Tool> = {
  memory: memoryTool,
  skills_list: skillsListTool,
  skill_view: skillViewTool,
  skill_manage: skillManageTool,
  session_search: sessionSearchTool,
  ...workspaceTools,
}

/** The call was not allowed, which is no fault of the tool's. */
const REFUSALS: ProblemCode[] = [
  'permissionDenied',
  'permissionExpired',
  'commandForbidden',
  'commandDangerous',
]

export function defineTools(options: Parameters<Tool['define']>[0]): ToolDefinition[] {
  return TOOL_NAMES.flatMap((name) => {
    const definition = TOOLS[name].define(options)
    return definition ? [{ name, ...definition }] : []
  })
}

export function toolMessage(call: ToolCall, { edit, ...reply }: ToolReply, durationMs = 0): ToolMessage {
  return {
    role: 'tool',
    callId: call.id,
    name: call.name,
    output: JSON.stringify(reply),
    isError: !reply.success,
    durationMs,
    ...(edit && { edit }),
  }
}

/** It never throws: a failure is a reply that the model can act on. */
export async function runTool(call: ToolCall, context: ToolContext): Promise<ToolMessage> {
  const started = performance.now()
  const reply = await dispatch(call, context).catch(replyToError)
  return toolMessage(call, reply, Math.round(performance.now() - started))
}

function replyToError(error: unknown): ToolReply {
  const cause = problemOf(error)
  return { success: false, error: explain(cause), ...(REFUSALS.includes(cause.code) && { refused: true }) }
}

async function dispatch(call: ToolCall, context: ToolContext): Promise<ToolReply> {
  if (call.fault) throw failure(call.fault === 'cut-off' ? 'callCutOff' : 'callMalformed')
  const name = TOOL_NAMES.find((known) => known === call.name)
  if (!name) {
    throw failure('toolUnknown', {
      name: call.name,
      tools: context.session.prefix.tools.map((tool) => tool.name).join(', '),
    })
  }
  return TOOLS[name].run(call.input, context)
}
