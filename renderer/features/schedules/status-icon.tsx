import { CircleAlert, CircleCheck, CircleStop } from 'lucide-react'
import type { RunStatus } from '#shared/schedules'

export function StatusIcon({ status }: { status: RunStatus }) {
  if (status === 'stopped') return <CircleStop className="muted" />
  return status === 'ok' ? <CircleCheck className="good" /> : <CircleAlert className="bad" />
}
