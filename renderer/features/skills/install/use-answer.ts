import { useEffect, useState } from 'react'
import type { Remote } from '#renderer/lib'
import { attempt, type Result } from '#shared/problems'

/**
 * Asks whenever `ask` changes. Unlike `useRemote` it keeps no answer for later and follows nothing, so what
 * the user is reading never changes under them. While `stale`, the answer is to the question before.
 */
export function useAnswer<T>(ask: () => Promise<T>): Remote<T> & { stale: boolean } {
  const [last, setLast] = useState<{ asked: unknown; result: Result<T>; value?: T }>()
  useEffect(() => {
    let isCurrent = true
    void attempt(ask).then((result) => {
      if (isCurrent)
        setLast((before) => ({ asked: ask, result, value: result.ok ? result.value : before?.value }))
    })
    return () => void (isCurrent = false)
  }, [ask])
  return {
    value: last?.value,
    problem: last?.result.ok === false ? last.result.problem : undefined,
    stale: last?.asked !== ask,
  }
}
