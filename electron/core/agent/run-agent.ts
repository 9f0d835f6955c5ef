import { loadSettings, type SettingsOptions } from '#core/config'
import type { Workspace } from '#core/permissions'
import { runTool, SessionRuntime, type ToolContext } from '#core/tools'
import type { ToolCall, ToolMessage } from '#shared/chat'
import { problemOf, type Phrase } from '#shared/problems'
import { runLoop, type LoopHooks, type TurnEnd } from './loop.ts'

export interface AgentOptions extends SettingsOptions, Partial<Workspace> {
  runtime: SessionRuntime
}

interface AgentRun extends Omit<LoopHooks, 'runTool'>, Pick<ToolContext, 'profile' | 'session' | 'actor'> {
  options: AgentOptions
  /** Called before each tool call. Resolves to the id for its receipts, or to a result if it must not run. */
  admit(call: ToolCall): Promise<string | ToolMessage>
  onProgress?(this: void, status: Phrase): void
}

/** The one way to let a model work with tools: in a turn, a background review or a check. It never rejects. */
export function runAgent(run: AgentRun): Promise<TurnEnd> {
  const { profile, session, actor, signal, options, onProgress: progress = () => undefined } = run
  const { cwd = session.cwd, ask, yolo, confine, runtime } = options
  const shared = { profile, session, actor, signal, runtime, progress }
  return runLoop({
    ...run,
    async runTool(call, turn) {
      const callId = await run.admit(call)
      if (typeof callId !== 'string') return callId
      const settings = await loadSettings(profile, options)
      const workspace = { cwd, yolo, confine, ask: settings.surface.canAsk && !actor ? ask : undefined }
      const cause = { sessionId: session.id, callId }
      return runTool(call, { ...shared, turn, settings, workspace, cause })
    },
  }).catch((error: unknown): TurnEnd => ({ status: 'failed', problem: problemOf(error) }))
}
