import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { t, say, sayFix } from '#renderer/lib'
import type { Problem } from '#shared/problems'

const ICONS = { bad: CircleAlert, warn: TriangleAlert, good: CircleCheck, muted: Info }

interface NoticeProps {
  tone?: keyof typeof ICONS
  actions?: ReactNode
}

export function Notice({ tone = 'muted', actions, children }: NoticeProps & { children: ReactNode }) {
  const Icon = ICONS[tone]
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon className={tone} />
      <div className="grow">
        {children}
        {actions && <div className="row wrap notice-actions">{actions}</div>}
      </div>
    </div>
  )
}

/** A problem's cause and its next step. */
export function ProblemNotice({
  problem,
  tone = 'bad',
  actions,
  isInForm,
}: NoticeProps & { problem?: Problem; isInForm?: boolean }) {
  if (!problem) return null
  return (
    <Notice tone={tone} actions={actions}>
      <p>{say(problem)}</p>
      <p className="muted">
        {(isInForm && t(`formFixes.${problem.code}`, { defaultValue: '' })) || sayFix(problem)}
      </p>
    </Notice>
  )
}

export function Warnings({ problems }: { problems: Problem[] }) {
  return problems.map((problem) => (
    <ProblemNotice key={problem.message + problem.path} problem={problem} tone="warn" />
  ))
}
