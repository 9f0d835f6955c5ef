import { sayWithFix, t } from '#renderer/lib'
import './overlays.css'
import { CircleAlert, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { create } from 'zustand'
import { problemOf, type Problem } from '#shared/problems'
import { Button, IconButton } from './button.tsx'

interface Toast {
  text: string
  failed?: boolean
  action?: { label: string; run(): Promise<unknown> }
}

const SHOWN_MS = 7000
const useToasts = create<{ note?: Toast; failure?: Toast }>(() => ({}))

function dismiss(gone: Toast): void {
  useToasts.setState(({ note, failure }) => ({
    note: note === gone ? undefined : note,
    failure: failure === gone ? undefined : failure,
  }))
}

/** Confirms something for a moment, in place of the last confirmation. */
export function toast(text: string, action?: Toast['action']): void {
  const note = { text, action }
  useToasts.setState({ note })
  setTimeout(() => dismiss(note), SHOWN_MS)
}

/** Stays until it is dismissed. */
export function toastProblem(problem: Problem): void {
  useToasts.setState({ failure: { text: sayWithFix(problem), failed: true } })
}

/** Shows a failure as a toast, for actions that have nowhere to show it inline. */
export function report(work: Promise<unknown>): void {
  work.catch((error: unknown) => toastProblem(problemOf(error)))
}

/** Children stay for as long as they are rendered. */
export function Toasts({ children }: { children: ReactNode }) {
  const { note, failure } = useToasts()
  return (
    <div className="toasts stack" aria-live="polite">
      {children}
      {failure && <ToastView shown={failure} />}
      {note && <ToastView shown={note} />}
    </div>
  )
}

function ToastView({ shown }: { shown: Toast }) {
  const { text, failed, action } = shown
  const act = () => {
    dismiss(shown)
    if (action) report(action.run())
  }
  return (
    <div className="toast row" role={failed ? 'alert' : undefined}>
      {failed && <CircleAlert className="bad" />}
      <span className="grow">{text}</span>
      {action && <Button onClick={act}>{action.label}</Button>}
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(shown)} />
    </div>
  )
}
