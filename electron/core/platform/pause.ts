import { setTimeout as sleep } from 'node:timers/promises'

/** Resolves to true after that long, or to false as soon as the signal aborts. */
export const pause = (ms: number, signal: AbortSignal) => sleep(ms, true, { signal }).catch(() => false)
