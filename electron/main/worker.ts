// Runs the core's SQL and large scans, so that the main process never blocks on them.
import { parentPort } from 'node:worker_threads'
import { TASKS } from '#core/tasks.ts'
import { attempt } from '#shared/problem.ts'

export interface TaskCall {
  id: number
  name: string
  args: never[]
}

const byName = new Map(TASKS.map((task) => [task.name, task]))

async function answer({ id, name, args }: TaskCall): Promise<void> {
  const result = await attempt(() => {
    const task = byName.get(name)
    if (!task) throw new Error(`The task ${name} is missing from core/tasks.ts`)
    return task.run(...args)
  })
  parentPort?.postMessage({ id, result })
}

parentPort?.on('message', (call: TaskCall) => void answer(call))
