import { useRef, useState } from 'react'
import { attempt, type Problem } from '#shared/problems'

export interface Action {
  busy: boolean
  problem?: Problem
  /** Ignored while an earlier run is under way, so a double click acts once. */
  run(this: void, work: () => Promise<unknown>): void
  clear(this: void): void
}

/** Tracks the progress and failure of an action that the user started. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, 'busy' | 'problem'>>({ busy: false })
  const running = useRef(false)

  async function perform(work: () => Promise<unknown>) {
    running.current = true
    setState({ busy: true })
    const result = await attempt(work)
    running.current = false
    setState({ busy: false, problem: result.ok ? undefined : result.problem })
  }
  return {
    ...state,
    run: (work) => void (running.current || perform(work)),
    clear: () => setState(({ busy }) => ({ busy })),
  }
}
