// A sub-agent: the session's prefix and rights, a history of its own that is not stored, and one goal.
import { otherEndpoint } from '#core/models'
import { rulesIn } from '#core/rules'
import { partsOf, withParts } from '#core/sessions'
import { findTool, notRun, type Delegate } from '#core/tools'
import { sourcesIn, type Message, type StoredMessage, type ToolCall, type TurnEvent } from '#shared/chat'
import { DAY_MS, textOf, truncate } from '#shared/lib'
import { meantCall } from '#shared/mcp'
import { totalUsage } from '#shared/models'
import { explain, problem, problemOf } from '#shared/problems'
import type { SubTask } from '#shared/tools'
import { newContextParts } from './context.ts'
import type { TurnEnd } from './loop.ts'
import { Replier } from './replier.ts'
import { runAgent, type AgentOptions } from './run-agent.ts'

const BRIEFING =
  'You are a sub-agent, working for the agent that wrote the message below. Do the job yourself; nobody can answer a question. ' +
  'Only your last message goes back: say what you did, what you found, the files that you changed, and what is left.'
/** These belong to the conversation with the user. */
const WITHHELD = ['delegate_task', 'clarify', 'memory', 'cronjob']
const MAX_ARGUMENT_CHARS = 200

const stepOf = ({ id, name, input }: ToolCall): SubTask['steps'][number] => ({
  id,
  name,
  input: Object.fromEntries(
    Object.entries(input).map(([key, value]) => [
      key,
      JSON.stringify(value).length > MAX_ARGUMENT_CHARS ? truncate(textOf(value), MAX_ARGUMENT_CHARS) : value,
    ]),
  ),
})

function taskOf(goal: string, history: StoredMessage[], end?: TurnEnd): SubTask {
  const replies = history.filter((message) => message.role === 'assistant')
  const results = new Map(
    history.flatMap((message) => (message.role === 'tool' ? [[message.callId, message]] : [])),
  )
  const steps = replies
    .flatMap(({ calls }) => calls)
    .map((call) => {
      const result = results.get(call.id)
      return {
        ...stepOf(call),
        outcome:
          result &&
          (result.details?.refused
            ? ('refused' as const)
            : result.isError
              ? ('failed' as const)
              : ('done' as const)),
      }
    })
  return {
    goal,
    status: 'running',
    ...end,
    steps,
    usage: totalUsage(history),
    summary: (end && replies.at(-1)?.text) || '',
  }
}

/** `options` are the parent's, so a sub-agent can never do more than it. */
export const subAgents =
  (options: AgentOptions): Delegate =>
  async (parent, brief, listener) => {
    const { profile, session, settings, workspace, runtime, cause, warn, rules } = parent
    const {
      max_iterations,
      child_timeout_seconds: seconds,
      inherit_mcp_toolsets,
    } = settings.config.delegation
    const expiry = seconds > 0 ? [AbortSignal.timeout(Math.min(seconds * 1000, DAY_MS))] : []
    const signal = AbortSignal.any([parent.signal, ...expiry])
    const history: StoredMessage[] = []
    const ownRules = () => rulesIn(session, [...parent.history, ...history])
    const emit = (event: TurnEvent) => event.type === 'warning' && warn(event.problem)
    async function record(message: Message): Promise<void> {
      history.push({ ...message, id: history.length + 1, at: profile.host.now() })
      if (message.role === 'tool') listener.onResult(message)
      listener.onChange(taskOf(brief.goal, history))
    }
    function isWithheld(call: ToolCall): boolean {
      const tool = findTool(meantCall(call).name, runtime, settings)
      return (
        tool !== undefined &&
        (WITHHELD.includes(tool.name) || (!inherit_mcp_toolsets && tool.effects.includes('mcp')))
      )
    }

    async function work(): Promise<TurnEnd> {
      if (signal.aborted) return { status: 'stopped' }
      const endpoint = otherEndpoint(settings, parent.endpoint, 'delegation') ?? parent.endpoint
      const replier = new Replier(
        { profile, session, history, signal, emit, record },
        settings,
        endpoint,
        false,
      )
      const skills = parent.history.flatMap(partsOf).filter(({ kind }) => kind === 'skill')
      const parts = newContextParts(
        profile,
        settings,
        [],
        { cwd: workspace.cwd, instructions: BRIEFING },
        skills,
      )
      await record(
        withParts({ role: 'user', text: [brief.goal, brief.context].filter(Boolean).join('\n\n') }, parts),
      )
      return runAgent({
        profile,
        session,
        options,
        history,
        signal,
        record,
        emit,
        maxSteps: max_iterations,
        rules: rules && { turn: rules.turn, inForce: () => rules.turn.withAdopted(ownRules()) },
        sumsUp: true,
        reply: () => replier.reply(),
        endpoint: () => replier.endpoint,
        sources: () => [...new Set([...parent.sources, ...sourcesIn(history)])],
        admit: async (call) =>
          isWithheld(call)
            ? notRun(call, explain(problem('notForSubAgent', { name: call.name })))
            : cause.callId,
      })
    }
    const end = await work().catch((error: unknown): TurnEnd => ({
      status: 'failed',
      problem: problemOf(error),
    }))
    rules?.turn.adopt(ownRules())
    const isLate = end.status === 'stopped' && !parent.signal.aborted
    listener.onChange(
      taskOf(
        brief.goal,
        history,
        isLate ? { status: 'failed', problem: problem('subAgentTimedOut', { seconds }) } : end,
      ),
    )
  }
