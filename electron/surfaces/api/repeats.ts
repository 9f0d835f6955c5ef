// Idempotency: a repeated call gets the first call's outcome, so that nothing is stored or run twice.
import { createHash } from 'node:crypto'
import { problem } from '#shared/problems'
import { ApiError } from './errors.ts'
import type { Run } from './run.ts'

export interface Call {
  body: Uint8Array
  sessionId?: string
  /** Its Idempotency-Key. */
  key?: string
  /** Whether an official client says that this is not its first try. */
  isRetry: boolean
  hungUp: AbortSignal
}

interface Kept {
  fingerprint: string
  run: Run
  until: number
}

const KEPT_MS = 10 * 60_000
const MOST_KEPT = 1000

export class Repeats {
  private readonly kept = new Map<string, Kept>()
  private readonly now: () => number

  constructor(now: () => number) {
    this.now = now
  }

  runFor({ body, sessionId = '', key, isRetry, hungUp }: Call, start: () => Run): Run {
    for (const [name, { until, run }] of this.kept)
      if (until < this.now() || run.isWithdrawn) this.kept.delete(name)
    const fingerprint = createHash('sha256').update(`${sessionId}\n`).update(body).digest('hex')
    const name = key ? `key ${key}` : `lost ${fingerprint}`
    const first = key || isRetry ? this.kept.get(name) : undefined
    if (first?.fingerprint === fingerprint) return first.run
    if (first) throw new ApiError(422, problem('apiIdempotencyKeyReused'), { param: 'Idempotency-Key' })

    // An identical request that is not marked as a retry is a new call.
    this.kept.delete(name)
    const run = start()
    const keep = () => this.keep(name, { fingerprint, run, until: Infinity })
    // Official clients send no key, yet try again after their own timeout.
    if (key) keep()
    else hungUp.addEventListener('abort', keep)
    return run
  }

  private keep(name: string, entry: Kept): void {
    this.kept.set(name, entry)
    const [oldest = ''] = this.kept.keys()
    if (this.kept.size > MOST_KEPT) this.kept.delete(oldest)
    void entry.run.ended.then(() => {
      // A call refused before its message was stored is forgotten, so that it can be made again.
      entry.until = entry.run.sessionId ? this.now() + KEPT_MS : -Infinity
    })
  }
}
