import { LoaderCircle } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import type { CheckProgress } from '#shared/checks'

/** `before` is what is going on until the first check starts. */
export function Progress({ progress, before }: { progress?: CheckProgress; before: string }) {
  const { t } = useTranslation()
  return (
    <output className="check-progress row">
      <LoaderCircle className="spin" />
      <span className="clip">{progress ? t('checks.progress', { ...progress }) : before}</span>
    </output>
  )
}
