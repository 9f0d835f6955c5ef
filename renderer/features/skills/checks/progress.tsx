import { LoaderCircle } from 'lucide-react'
import { t } from '#renderer/lib'
import type { CheckProgress } from '#shared/checks'

/** `before` is what is going on until the first check starts. */
export function Progress({ progress, before }: { progress?: CheckProgress; before: string }) {
  return (
    <output className="row">
      <LoaderCircle className="spin" />
      <span className="clip">{progress ? t('checks.progress', { ...progress }) : before}</span>
    </output>
  )
}
