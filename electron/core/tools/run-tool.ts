import { noteSources, refuseCall } from '#core/changes'
import { KeyMask, keyMaskOf } from '#core/config'
import { permitTool, runGuards } from '#core/permissions'
import { parseFields } from '#core/platform'
import { subfolderContext } from '#core/prompt'
import { liveMessages } from '#core/sessions'
import { type StoredMessage, detailsOf, type ToolCall, type ToolMessage } from '#shared/chat'
import { recordOf } from '#shared/lib'
import { meantCall } from '#shared/mcp'
import { explain, failure, logged, problemOf, type ProblemCode } from '#shared/problems'
import type { ToolProgress } from '#shared/tools'
import { findTool } from './registry.ts'
import type { Tool, ToolContext, ToolResult } from './tool.ts'

const REFUSALS: ProblemCode[] = [
  'permissionDenied',
  'permissionDeniedWith',
  'permissionExpired',
  'outsideNeedsUser',
  'contextFileNeedsUser',
  'hookBlocked',
  'hookNeedsConsent',
  'commandForbidden',
  'commandDangerous',
  'commandDangerousHere',
  'toolNotHere',
  'toolNeedsUser',
  'toolDisabled',
  'toolOtherBackend',
  'mcpNeedsConsent',
  'mcpDestructive',
  'jobNeedsUser',
  'ruleRefused',
]

export function toolMessage(call: ToolCall, result: ToolResult, durationMs = 0): ToolMessage {
  const { content, details, folder: _, ...shown } = result
  return {
    role: 'tool',
    callId: call.id,
    name: call.name,
    output: JSON.stringify(content),
    isError: !content.success,
    durationMs,
    details: { error: content.error, ...details },
    ...shown,
  }
}

export const notRun = (call: ToolCall, error: string) =>
  toolMessage(call, { content: { success: false, error } })

/** It never throws: a failure is a reply that the model can act on. */
export async function runTool(made: ToolCall, given: Omit<ToolContext, 'mask'>): Promise<ToolMessage> {
  const started = performance.now()
  const call = meantCall(made)
  const tool = findTool(call.name, given.runtime, given.settings)
  const mask = await keyMaskOf(given.profile).catch(logged('finding the keys to mask', new KeyMask([])))
  const context = {
    ...given,
    mask,
    progress: (progress: ToolProgress) => given.progress(mask.hideIn(progress)),
  }
  const result = await dispatch(tool, call, context).catch(async (error: unknown): Promise<ToolResult> => {
    const problem = problemOf(error)
    if (tool?.writes) await refuseCall(context.profile, tool.writes, problem, context.cause)
    const refusal = REFUSALS.includes(problem.code) ? { refused: true } : {}
    return { content: { success: false, error: explain(problem), ...refusal }, details: refusal }
  })
  const { images, ...texts } = result
  return toolMessage(made, { ...mask.hideIn(texts), images }, Math.round(performance.now() - started))
}

async function dispatch(tool: Tool | undefined, call: ToolCall, context: ToolContext): Promise<ToolResult> {
  const { profile, session, settings, mask, cause, sources } = context
  if (call.fault) throw failure(call.fault === 'cut-off' ? 'callCutOff' : 'callMalformed')
  if (!tool)
    throw failure('toolUnknown', {
      name: call.name,
      tools: session.prefix.tools
        .map(({ name }) => name)
        .filter((name) => findTool(name, context.runtime, settings))
        .join(', '),
    })
  await permitTool(profile, settings, tool)
  const input = parseFields(tool.input, call.input)
  const mayWrite =
    tool.writes !== undefined || tool.effects.some((effect) => effect === 'run' || effect === 'mcp')
  // The file tools put a key back where it was. Anywhere else its mask would be saved as if it were the key.
  if (mayWrite && mask.holdsMask(JSON.stringify(call.input))) throw failure('maskWritten')
  await runGuards(context, { ...call, name: tool.name })
  if (mayWrite && sources.length > 0)
    await noteSources(profile, cause, sources).catch(logged('noting what a turn has read'))
  const result = await tool.run(input, context)
  if (!result.folder || session.ignoreRules) return result
  const folderRules = await subfolderContext(profile, context.workspace.cwd, result.folder)
  return folderRules.length > 0 ? { ...result, details: { ...result.details, folderRules } } : result
}

/**
 * Gives the model those of a result's context files that it does not have yet.
 * Calls that run together end in any order, so this waits until the result is recorded.
 */
export function withUnsentRules(result: ToolMessage, history: readonly StoredMessage[]): ToolMessage {
  const { folderRules: found, ...details } = result.details ?? {}
  if (!found) return result
  const sent = liveMessages(history).flatMap(
    (message) => (message.role === 'tool' && detailsOf(message).folderRules) || [],
  )
  const folderRules = found.filter((block) => !sent.includes(block))
  if (folderRules.length === 0) return { ...result, details }
  const output = JSON.stringify({ ...recordOf(JSON.parse(result.output)), project_context: folderRules })
  return { ...result, output, details: { ...details, folderRules } }
}
