import type { ComponentProps } from 'react'
import { useAction } from '#renderer/lib'
import { Button, firstClick, toastProblem } from '#renderer/ui'
import { problemOf } from '#shared/problems'

type Props = ComponentProps<typeof Button> & { work(this: void): Promise<unknown> }

/** Acts once however often it is pressed. A failure is a toast, as the button's row may be gone by then. */
export function ActionButton({ work, ...rest }: Props) {
  const { busy, run } = useAction()
  const act = () => work().catch((error: unknown) => toastProblem(problemOf(error)))
  // By the second click of a double click, another skill's button may have taken this one's place.
  return <Button busy={busy} onClick={firstClick(() => run(act))} {...rest} />
}
