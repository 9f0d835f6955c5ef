import { useEffect, useState } from 'react'
import type { CallName, Input, Value } from '#shared/ipc'
import { attempt } from '#shared/problems'
import { call } from './ipc.ts'
import { remoteOf, type Remote } from './remote.ts'

interface Answer<T> extends Remote<T> {
  /** The last value that arrived, even if a later call has failed. */
  lastValue?: T
  /** The answer on show belongs to an earlier input. */
  stale: boolean
}

/**
 * Calls again whenever `input` changes, and keeps the last answer until the next arrives.
 * Unlike `useRemote` it caches nothing and ignores changes on disk. Without an input, nothing is called.
 */
export function useAnswer<Name extends CallName>(
  name: Name,
  input: Input<Name> | undefined,
  /** `delayMs` waits for a pause in typing. A new `round` repeats the call with the same input. */
  { delayMs = 0, round = 0 } = {},
): Answer<Value<Name>> {
  const key = input && JSON.stringify([input, round])
  const [last, setLast] = useState<Omit<Answer<Value<Name>>, 'stale'> & { key?: string }>({})
  useEffect(() => {
    if (!key) return undefined
    const [asked]: [Input<Name>] = JSON.parse(key)
    let isCurrent = true
    async function ask() {
      const answer = remoteOf(await attempt(() => call(name, asked)))
      if (isCurrent) setLast(({ lastValue }) => ({ ...answer, key, lastValue: answer.value ?? lastValue }))
    }
    const timer = setTimeout(() => void ask(), delayMs)
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [name, key, delayMs])
  return { ...last, stale: last.key !== key }
}
