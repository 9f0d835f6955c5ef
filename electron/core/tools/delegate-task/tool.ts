import { z } from 'zod'
import { sourcesIn, type ToolMessage } from '#shared/chat'
import { truncate } from '#shared/lib'
import { NO_TOKENS, totalUsage } from '#shared/models'
import { explain, failure } from '#shared/problems'
import type { SubTask } from '#shared/tools'
import { comparingFolder } from '../folder-changes/watch-folder.ts'
import { defineTool } from '../tool.ts'

const MAX_AT_ONCE = 3
const MAX_TASKS = 12

const brief = z.object({ goal: z.string().trim().min(1), context: z.string().nullish() })

export const delegateTaskTool = defineTool({
  name: 'delegate_task',
  toolset: 'delegation',
  effects: ['plan'],
  isExtra: true,
  description:
    `Hand a self-contained job to a sub-agent, or several as tasks, which run ${MAX_AT_ONCE} at once. For work whose details would crowd this conversation. ` +
    'It has your tools and sees only goal and context. Check its report before you rely on it.',
  input: brief.partial().extend({ tasks: z.array(brief).max(MAX_TASKS).nullish() }),

  async run({ goal, context: background, tasks: several }, context) {
    const { delegate, settings, progress } = context
    if (!delegate) throw failure('notForSubAgent', { name: 'delegate_task' })
    const briefs = several?.length
      ? several.map((one) => ({ context: background, ...one }))
      : goal
        ? [{ goal, context: background }]
        : []
    if (briefs.length === 0) throw failure('fieldInvalid', { field: 'goal', cause: 'Give a goal, or tasks' })
    const { max_concurrent_children, max_summary_chars } = settings.config.delegation
    const tasks = briefs.map((one): SubTask => ({
      goal: one.goal,
      status: 'waiting',
      steps: [],
      usage: NO_TOKENS,
      summary: '',
    }))
    const results: ToolMessage[] = []
    const queue = briefs.entries()
    const takeTasks = async () => {
      for (const [at, one] of queue)
        await delegate(context, one, {
          onResult: (result) => results.push(result),
          onChange(task) {
            tasks[at] = task
            progress({ tasks })
          },
        })
    }

    // Sub-agents that work at once would each see the others' changes, so the folder is compared around them all.
    const { changes = [], details } = await comparingFolder(context, async () => {
      await Promise.all(Array.from({ length: Math.min(max_concurrent_children, MAX_AT_ONCE) }, takeTasks))
      return { content: { success: true } }
    })
    const elsewhere = results.flatMap(({ edit }) =>
      edit && !changes.some(({ path }) => path === edit.path) ? edit : [],
    )
    const reports = tasks.map(({ status, summary, steps, problem: fault }, at) => ({
      task_index: at,
      status: status === 'done' ? 'completed' : status,
      summary: truncate(summary, max_summary_chars, ' [The report is cut here.]'),
      tool_calls: steps.length,
      error: fault && explain(fault),
    }))
    return {
      content: { success: tasks.some(({ status }) => status === 'done'), results: reports },
      details: { ...details, tasks, sources: sourcesIn(results) },
      changes: [...elsewhere, ...changes],
      usage: totalUsage(tasks),
    }
  },
})
