import { z } from 'zod'
import { todosIn } from '#shared/chat'
import { failure } from '#shared/problems'
import { TODO_STATUSES } from '#shared/tools'
import { flag } from '../fields.ts'
import { defineTool } from '../tool.ts'

const MAX_ITEMS = 100

const item = z.object({
  id: z.coerce.string(),
  content: z.string().trim().max(1000).nullish(),
  status: z.enum(TODO_STATUSES).nullish(),
})

export const todoTool = defineTool({
  name: 'todo',
  aliases: ['todo_list'],
  toolset: 'todo',
  effects: ['plan'],
  isExtra: true,
  description:
    'Keep the plan for work of three or more steps, which the user sees. todos replaces the list, or with merge updates it by id. No arguments reads it.',
  input: z.object({ todos: z.array(item).max(MAX_ITEMS).nullish(), merge: flag }),

  async run({ todos: given, merge }, { history }) {
    const known = new Map(todosIn(history).map((todo) => [todo.id, todo]))
    const list = new Map(given && !merge ? [] : known)
    for (const { id, content, status } of given ?? []) {
      const text = content || known.get(id)?.content
      if (!text) throw failure('fieldInvalid', { field: 'content', cause: `The new item ${id} has none` })
      list.set(id, { id, content: text, status: status ?? known.get(id)?.status ?? 'pending' })
    }
    if (list.size > MAX_ITEMS)
      throw failure('fieldInvalid', { field: 'todos', cause: `A list holds at most ${MAX_ITEMS}` })
    const todos = [...list.values()]
    const counts = TODO_STATUSES.map((status) => [
      status,
      todos.filter((todo) => todo.status === status).length,
    ])
    return {
      content: { success: true, todos, summary: { total: todos.length, ...Object.fromEntries(counts) } },
      details: { todos },
    }
  },
})
