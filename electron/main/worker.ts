// Runs the core's SQL and large scans, so that the main process never blocks on them.
import { flushCompileCache } from 'node:module'
import { parentPort } from 'node:worker_threads'
import { heldFacts } from '#core/changes/record/held.ts'
import { acceptedHashes } from '#core/changes/record/history.ts'
import { listSessions } from '#core/sessions/store.ts'
import type { TASKS } from '#core/tasks.ts'
import { attempt } from '#shared/problem.ts'

export interface TaskCall {
  id: number
  name: string
  args: never[]
}

/** What the first screen needs does not wait for the rest to load. */
let tasks: typeof TASKS = [listSessions.task, heldFacts.task, acceptedHashes.task]
let queue = Promise.resolve()

async function answer({ id, name, args }: TaskCall): Promise<void> {
  const find = () => tasks.find((task) => task.name === name)
  const result = await attempt(async () => {
    if (!find()) {
      tasks = (await import('#core/tasks.ts')).TASKS
      // A worker is ended from outside, and would never save it.
      setImmediate(flushCompileCache)
    }
    const task = find()
    if (!task) throw new Error(`The task ${name} is missing from core/tasks.ts`)
    return task.run(...args)
  })
  parentPort?.postMessage({ id, result })
}

parentPort?.on('message', (call: TaskCall) => void (queue = queue.then(() => answer(call))))
