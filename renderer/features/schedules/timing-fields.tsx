import type { ComponentProps, ReactNode } from 'react'
import { i18n, say, sayFix, t, useAnswer } from '#renderer/lib'
import { Choice, SelectField, TextField } from '#renderer/ui'
import { KINDS, PRESETS, UNITS, whenOf, type Timing } from './timing.ts'
import { useWords } from './words.ts'

const WEEKDAYS = ['1', '2', '3', '4', '5', '6', '0']

interface Props {
  profile: string
  zone: string
  timing: Timing
  onChange(this: void, timing: Timing): void
  /** Shown last in the row of controls. */
  children: ReactNode
}

export function TimingFields({ profile, zone, timing, onChange, children }: Props) {
  const { kind, preset } = timing
  const set = (change: Partial<Timing>) => onChange({ ...timing, ...change })
  // 1 January 2023 was a Sunday.
  const dayName = (day: string) =>
    new Date(2023, 0, 1 + Number(day)).toLocaleDateString(i18n.language, { weekday: 'long' })
  const input = (
    name: 'moment' | 'amount' | 'time' | 'expr',
    label: string,
    more: Omit<ComponentProps<'input'>, 'onChange'>,
  ) => <TextField label={label} value={timing[name]} onChange={(value) => set({ [name]: value })} {...more} />
  return (
    <div className="stack timing">
      <Choice
        label={t('schedules.when')}
        value={kind}
        options={KINDS}
        name={(option) => t(`schedules.form.kinds.${option}`)}
        onChange={(chosen) => set({ kind: chosen })}
      />
      <div className="form-row">
        {kind === 'once' && input('moment', t('schedules.form.moment'), { type: 'datetime-local' })}
        {kind === 'interval' && (
          <>
            {input('amount', t('schedules.form.amount'), { type: 'number', min: 1 })}
            <Select
              label={t('schedules.form.unit')}
              value={timing.unit}
              options={UNITS}
              name={(unit) => t(`schedules.form.units.${unit}`)}
              onChange={(unit) => set({ unit })}
            />
          </>
        )}
        {kind === 'cron' && (
          <>
            <Select
              label={t('schedules.form.preset')}
              value={preset}
              options={PRESETS}
              name={(option) => t(`schedules.form.presets.${option}`)}
              onChange={(chosen) => set({ preset: chosen, expr: whenOf(timing) })}
            />
            {preset === 'weekly' && (
              <Select
                label={t('schedules.form.weekday')}
                value={timing.weekday}
                options={WEEKDAYS}
                name={dayName}
                onChange={(weekday) => set({ weekday })}
              />
            )}
            {preset === 'custom'
              ? input('expr', t('schedules.form.expression'), { className: 'input mono', spellCheck: false })
              : input('time', t('schedules.form.time'), { type: 'time' })}
          </>
        )}
        {children}
      </div>
      <NextRuns profile={profile} zone={zone} when={whenOf(timing)} />
    </div>
  )
}

function Select<Option extends string>({
  label,
  value,
  options,
  name,
  onChange,
}: ComponentProps<typeof Choice<Option>>) {
  return (
    <SelectField
      label={label}
      value={value}
      onChange={(chosen) => onChange(options.find((option) => option === chosen) ?? value)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {name(option)}
        </option>
      ))}
    </SelectField>
  )
}

function NextRuns({ profile, zone, when }: { profile: string; zone: string; when: string }) {
  const words = useWords(zone)
  const { value: preview, problem } = useAnswer('schedules.preview', { profile, when })

  return (
    <output className="next-runs lines small" aria-label={t('schedules.form.nextRuns', { zone })}>
      {!when ? (
        <span className="muted">{t('schedules.form.incomplete')}</span>
      ) : preview ? (
        <>
          <strong>{words.schedule({ schedule: preview.schedule, display: when })}</strong>
          <span className="muted">{t('schedules.form.nextRuns', { zone })}</span>
          <span className="row wrap">
            {preview.runs.map((at) => (
              <time key={at} className="figures">
                {words.moment(at)}
              </time>
            ))}
          </span>
        </>
      ) : (
        problem && (
          <>
            <span className="warn">{say(problem)}</span>
            <span className="muted">{sayFix(problem)}</span>
          </>
        )
      )}
    </output>
  )
}
