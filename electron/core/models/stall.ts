import { isNearby } from '#core/platform'
import { failure } from '#shared/problems'
import type { Endpoint } from './endpoint.ts'

const A_DAY = 86_400

/** A local server is silent while it loads the model and reads the prompt, and some while they write a call. */
export function silenceAllowed({ staleSeconds, baseUrl, local }: Endpoint, hasBegun: boolean): number {
  if (staleSeconds) return Math.min(staleSeconds, A_DAY)
  if (local || isNearby(baseUrl)) return hasBegun ? 600 : 3600
  return hasBegun ? 180 : 300
}

/** Its signal aborts, with the failure as the reason, when nothing has been heard for too long. */
export function watchForStall(endpoint: Endpoint, hasBegun: () => boolean) {
  const stalled = new AbortController()
  let timer: NodeJS.Timeout | undefined

  function heard(): void {
    clearTimeout(timer)
    if (stalled.signal.aborted) return
    const seconds = silenceAllowed(endpoint, hasBegun())
    timer = setTimeout(
      () => stalled.abort(failure('streamStalled', { url: endpoint.baseUrl, seconds })),
      seconds * 1000,
    )
  }
  /** Also closes a connection that a failure left open. */
  function end(): void {
    clearTimeout(timer)
    stalled.abort()
  }
  return { signal: stalled.signal, heard, end }
}
