// Runs the core's SQL and large scans, so that the main process never blocks on them.
import { flushCompileCache } from 'node:module'
import { parentPort } from 'node:worker_threads'
import { startLog } from '#core/platform'
import { TASKS } from '#core/tasks.ts'
import { attempt } from '#shared/problems'

export interface TaskCall {
  id: number
  name: string
  args: never[]
}

async function answer({ id, name, args }: TaskCall): Promise<void> {
  const result = await attempt(() => {
    const task = TASKS.find((known) => known.name === name)
    if (!task) throw new Error(`The task ${name} is missing from core/tasks.ts`)
    return task.run(...args)
  })
  parentPort?.postMessage({ id, result })
}

startLog('worker')
parentPort?.on('message', (call: TaskCall) => void answer(call))
// The worker is terminated from outside, so it would never save its compile cache on exit.
setTimeout(flushCompileCache, 1000)
