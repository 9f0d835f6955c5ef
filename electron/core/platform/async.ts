import { failure } from '#shared/problems'

/** Runs steps one after another. A step that fails does not hold up the next. */
export function serialQueue() {
  let last: Promise<unknown> = Promise.resolve()
  return <Value>(step: () => Value | Promise<Value>): Promise<Value> => {
    const result = last.then(step)
    last = Promise.allSettled([result])
    return result
  }
}

/** Keeps track of unfinished work, so that closing can wait for it. */
export class InFlight {
  private readonly open = new Set<Promise<unknown>>()

  add<Value>(work: Promise<Value>): Promise<Value> {
    const ended: Promise<unknown> = Promise.allSettled([work]).then(() => this.open.delete(ended))
    this.open.add(ended)
    return work
  }

  /** Also waits for work that is added meanwhile. */
  async settled(): Promise<void> {
    while (this.open.size > 0) await Promise.all(this.open)
  }
}

/** Stops waiting once the signal aborts. The work itself goes on. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(failure('toolStopped'))
    if (signal.aborted) stop()
    signal.addEventListener('abort', stop)
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop))
  })
}
