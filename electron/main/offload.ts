import type { Worker } from 'node:worker_threads'
import type { Offload } from '#core/platform'
import { problemOf, unwrap, type Result } from '#shared/problems'
import { startThread } from './threads.ts'
import type { TaskCall } from './worker.ts'

/** An idle worker holds some 30 MB, and a new one starts in less time than anyone notices. */
const IDLE_MS = 8000

/** Runs tasks in a worker thread. If it dies, its tasks fail and the next one starts another. */
export function workerOffload(): Offload {
  // The worker's answer has the task's own type, which `never` stands in for here.
  const waiting = new Map<number, (result: Result<never>) => void>()
  let worker: Worker | undefined
  let nextId = 0
  let idle: NodeJS.Timeout | undefined

  function rest(): void {
    void worker?.terminate()
    worker = undefined
  }

  function start(): Worker {
    return startThread('worker')
      .on('message', ({ id, result }: { id: number; result: Result<never> }) => {
        waiting.get(id)?.(result)
        waiting.delete(id)
        if (waiting.size === 0) idle = setTimeout(rest, IDLE_MS)
      })
      .on('error', (error) => {
        worker = undefined
        for (const settle of waiting.values()) settle({ ok: false, problem: problemOf(error) })
        waiting.clear()
      })
  }

  return async ({ name }, ...args) => {
    const call: Omit<TaskCall, 'args'> & { args: unknown[] } = { id: nextId++, name, args }
    clearTimeout(idle)
    worker ??= start()
    worker.postMessage(call)
    return unwrap(await new Promise<Result<never>>((settle) => waiting.set(call.id, settle)))
  }
}
