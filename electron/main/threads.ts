import { getCompileCacheDir } from 'node:module'
import { dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { app } from 'electron'
import type { Env } from '#core/platform'

/** Starts one of the built entries in a thread that shares this one's compiled code. */
export function startThread(
  entry: 'worker' | 'first-screen-worker',
  { env = process.env, workerData }: { env?: Env; workerData?: unknown } = {},
): Worker {
  const compiled = getCompileCacheDir()
  return new Worker(join(app.getAppPath(), 'out', 'main', `${entry}.cjs`), {
    env: { ...env, ...(compiled && { NODE_COMPILE_CACHE: dirname(compiled) }) },
    workerData,
  })
}
