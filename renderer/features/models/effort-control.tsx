import { useId } from 'react'
import { t, useRemote } from '#renderer/lib'
import type { Effort, ModelChoice } from '#shared/models'

interface EffortProps {
  profile: string
  /** Undefined when the profile's model is in use. */
  choice?: ModelChoice
  onChange(this: void, effort?: Effort): void
}

/** Selects the reasoning effort of the current model, and shows the model's price. */
export function EffortControl({ profile, choice, onChange }: EffortProps) {
  const id = useId()
  const usual = choice && { ...choice, effort: undefined }
  const facts = useRemote('model.facts', { profile, choice: usual }, ['config']).value
  const efforts = facts?.efforts ?? []
  const byDefault = facts?.effort
    ? t('effort.asSet', { effort: t(`effort.${facts.effort}`) })
    : t('effort.usual')
  return (
    <div className="row effort-control">
      <label htmlFor={id}>{t('effort.label')}</label>
      <select
        id={id}
        className="input"
        disabled={efforts.length === 0}
        value={choice?.effort ?? ''}
        onChange={({ target }) => onChange(efforts.find((effort) => effort === target.value))}
      >
        <option value="">{facts && efforts.length === 0 ? t('effort.none') : byDefault}</option>
        {efforts.map((effort) => (
          <option key={effort} value={effort}>
            {t(`effort.${effort}`)}
          </option>
        ))}
      </select>
      {facts?.price && (
        <span className="muted small grow clip">{t('modelPicker.price', { ...facts.price })}</span>
      )}
    </div>
  )
}
