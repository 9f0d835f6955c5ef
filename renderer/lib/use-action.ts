import { useRef, useState } from 'react'
import { attempt, type Problem } from '#shared/problems'

export interface Action {
  busy: boolean
  problem?: Problem
  /**
   * Ignored while the same intent is the last under way, so a double click acts once. Another intent waits its
   * turn, so controls that share an action each name theirs.
   */
  run(this: void, work: () => Promise<unknown>, intent?: string): void
  clear(this: void): void
}

/** Tracks the progress and failure of an action that the user started. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, 'busy' | 'problem'>>({ busy: false })
  const queue = useRef<{ work: () => Promise<unknown>; intent?: string }[]>([])

  async function perform() {
    setState({ busy: true })
    let problem: Problem | undefined
    for (const { work } of queue.current) {
      const result = await attempt(work)
      if (!result.ok) problem = result.problem
    }
    queue.current = []
    setState({ busy: false, problem })
  }
  return {
    ...state,
    run(work, intent) {
      const last = queue.current.at(-1)
      if (!last || last.intent !== intent) queue.current.push({ work, intent })
      if (!last) void perform()
    },
    clear: () => setState(({ busy }) => ({ busy })),
  }
}
