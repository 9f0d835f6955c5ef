// A parser can be made to hang or to eat memory, so each document is converted in a thread that can be ended.
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { oneLine, truncate } from '#shared/lib'
import { failure, messageOf } from '#shared/problems'
import type { DocumentKind } from './kinds.ts'

const MAX_SECONDS = 60
const MAX_HEAP_MB = 1024

export interface Source {
  kind: DocumentKind
  bytes: Uint8Array
  /** What a page's server says that it is in. */
  charset?: string
  /** A path, or a page's address. */
  name: string
}

export interface Converted {
  title?: string
  markdown: string
}

export async function toMarkdown(source: Source, stop?: AbortSignal): Promise<Converted> {
  const { name, kind } = source
  const { Worker } = await import('node:worker_threads')
  const expiry = AbortSignal.timeout(MAX_SECONDS * 1000)
  const worker = new Worker(createRequire(import.meta.url).resolve('#converter'), {
    workerData: source,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    // The parsers print warnings, which must not reach a command's output.
    stdout: true,
    stderr: true,
  })
  try {
    const [converted] = await once(worker, 'message', {
      signal: AbortSignal.any(stop ? [stop, expiry] : [expiry]),
    })
    return converted
  } catch (error) {
    if (stop?.aborted) throw failure('toolStopped')
    if (expiry.aborted) throw failure('documentSlow', { name, seconds: MAX_SECONDS })
    throw failure('documentUnreadable', { name, kind, cause: truncate(oneLine(messageOf(error)), 200) })
  } finally {
    await worker.terminate()
  }
}
