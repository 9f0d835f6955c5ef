import { useEffect, useRef } from 'react'
import { useAction, type Action } from '#renderer/lib'
import { toastProblem } from '#renderer/ui'
import { problemOf } from '#shared/problems'

/** Like `useAction`, but shows the failure as a toast if the pane has closed or the item was decided elsewhere. */
export function useDecision(): Action {
  const action = useAction()
  const isShown = useRef(false)
  useEffect(() => {
    isShown.current = true
    return () => void (isShown.current = false)
  }, [])
  const run: Action['run'] = (work) =>
    action.run(() =>
      work().catch((error: unknown) => {
        const problem = problemOf(error)
        if (isShown.current && problem.code !== 'pendingGone') throw error
        toastProblem(problem)
      }),
    )
  return { ...action, run }
}
