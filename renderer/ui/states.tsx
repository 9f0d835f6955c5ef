import { CircleAlert, LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { sayWithFix, t } from '#renderer/lib'
import type { Problem } from '#shared/problems'
import { ProblemNotice } from './notice.tsx'

interface EmptyProps {
  icon: LucideIcon
  title: string
  text?: string
  children?: ReactNode
}

export function Empty({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  )
}

/** A placeholder for data that is loading or failed to load. */
export function Unloaded({ problem }: { problem?: Problem }) {
  if (problem) return <Empty icon={CircleAlert} title={t('common.failed')} text={sayWithFix(problem)} />
  return (
    <output className="empty loading" aria-label={t('common.loading')}>
      <LoaderCircle className="spin" />
    </output>
  )
}

/** Like `Unloaded`, for a part of a page: a failure is only a notice. */
export function UnloadedPart({ problem }: { problem?: Problem }) {
  return problem ? <ProblemNotice problem={problem} /> : <Unloaded />
}
