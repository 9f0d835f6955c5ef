import { refuseCall } from '#core/changes'
import { asWritten, barOn, isDisabled, type Settings, type Surface } from '#core/config'
import type { ToolCall, ToolDefinition, ToolMessage } from '#shared/chat'
import { explain, failure, Failure, problemOf, type ProblemCode } from '#shared/problems'
import { TOOL_NAMES, toolsetOf, WORKSPACE_NAMES, type ToolName } from '#shared/tools'
import { memoryTool } from './memory/tool.ts'
import { sessionSearchTool } from './session-search/tool.ts'
import { skillManageTool, skillsListTool, skillViewTool } from './skills.ts'
import type { Tool, ToolContext, ToolReply } from './tool.ts'
import { workspaceTools } from './workspace-tools.ts'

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
  'commandDangerousHere',
  'toolNotHere',
  'toolDisabled',
  'toolOtherBackend',
]

const isOffered = (name: string, { hasWorkspace, toolsets }: Surface) =>
  (hasWorkspace || !WORKSPACE_NAMES.includes(name)) && (toolsets?.includes(toolsetOf(name)) ?? true)

/** Under another backend the tools stay listed, so that their refusal tells the user why. */
export function defineTools(options: Parameters<Tool['define']>[0], settings?: Settings): ToolDefinition[] {
  const isListed = (name: string) =>
    !settings || (isOffered(name, settings.surface) && !isDisabled(name, settings))
  return TOOL_NAMES.filter(isListed).flatMap((name) => {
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
  const name = TOOL_NAMES.find((known) => known === call.name)
  const tool = name && TOOLS[name]
  const reply = await dispatch(tool, call, context).catch(async (error: unknown): Promise<ToolReply> => {
    const problem = problemOf(error)
    if (tool?.writes) await refuseCall(context.profile, tool.writes, problem, context.cause)
    return {
      success: false,
      error: explain(problem),
      ...(REFUSALS.includes(problem.code) && { refused: true }),
    }
  })
  return toolMessage(call, reply, Math.round(performance.now() - started))
}

async function dispatch(tool: Tool | undefined, call: ToolCall, context: ToolContext): Promise<ToolReply> {
  if (call.fault) throw failure(call.fault === 'cut-off' ? 'callCutOff' : 'callMalformed')
  if (!tool)
    throw failure('toolUnknown', {
      name: call.name,
      tools: context.session.prefix.tools.map(({ name }) => name).join(', '),
    })
  const written = await asWritten(context.profile, context.settings)
  // Whether they are meant for this machine is in the file that cannot be read.
  const bar = (WORKSPACE_NAMES.includes(call.name) && written.broken) || barOn(call.name, written)
  if (bar) throw new Failure(bar)
  // A session that began elsewhere has these tools in its prefix.
  if (!isOffered(call.name, context.settings.surface)) throw failure('toolNotHere', { name: call.name })
  return tool.run(call.input, context)
}
