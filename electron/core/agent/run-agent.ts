import { loadSettings, type SettingsOptions } from '#core/config'
import type { Endpoint } from '#core/models'
import type { Workspace } from '#core/permissions'
import { withUnsentRules, findTool, runTool, SessionRuntime, type ToolContext } from '#core/tools'
import type { ToolCall, ToolMessage, TurnEvent } from '#shared/chat'
import { meantCall } from '#shared/mcp'
import { problemOf } from '#shared/problems'
import { runLoop, type LoopHooks, type TurnEnd } from './loop.ts'

export interface AgentOptions extends SettingsOptions, Partial<Workspace> {
  runtime: SessionRuntime
}

interface AgentRun
  extends
    Omit<LoopHooks, 'runTool' | 'isReadOnly'>,
    Pick<ToolContext, 'profile' | 'session' | 'actor' | 'history' | 'delegate' | 'rules'> {
  options: AgentOptions
  /** The model that answers now. */
  endpoint(): Endpoint
  /** The sites and MCP servers that it has read so far. */
  sources(): string[]
  /** Called before each tool call. Resolves to the id for its receipts, or to a result if it must not run. */
  admit(call: ToolCall): Promise<string | ToolMessage>
  emit?(this: void, event: TurnEvent): void
}

/** The one way to let a model work with tools: in a turn, a background review, a check or a sub-agent. It never rejects. */
export function runAgent(run: AgentRun): Promise<TurnEnd> {
  const { profile, session, actor, history, delegate, rules, signal, options, emit } = run
  const { cwd = session.cwd, ask, yolo, confine, runtime } = options
  const shared = { profile, session, actor, history, delegate, rules, signal, runtime }
  return runLoop({
    ...run,
    record: (message) => run.record(message.role === 'tool' ? withUnsentRules(message, history) : message),
    isReadOnly: (call) => findTool(meantCall(call).name, runtime)?.isReadOnly === true,
    async runTool(call, turn) {
      const callId = await run.admit(call)
      if (typeof callId !== 'string') return callId
      const settings = await loadSettings(profile, options)
      return runTool(call, {
        ...shared,
        turn,
        settings,
        workspace: { cwd, yolo, confine, ask: settings.surface.canAsk && !actor ? ask : undefined },
        cause: { sessionId: session.id, callId },
        endpoint: run.endpoint(),
        sources: run.sources(),
        progress: (progress) => emit?.({ type: 'tool-progress', callId, progress }),
        warn: (problem) => emit?.({ type: 'warning', problem }),
      })
    },
  }).catch((error: unknown): TurnEnd => ({ status: 'failed', problem: problemOf(error) }))
}
