import { useEffect, useState, type ComponentProps, type ReactNode } from 'react'
import { call, i18n, say, sayFix, t } from '#renderer/lib'
import { Choice, Field } from '#renderer/ui'
import type { Value } from '#shared/ipc'
import { attempt, type Result } from '#shared/problems'
import { KINDS, PRESETS, UNITS, whenOf, type Timing } from './timing.ts'
import { useWords } from './words.ts'

const WEEKDAYS = ['1', '2', '3', '4', '5', '6', '0']

interface Props {
  profile: string
  zone: string
  timing: Timing
  onChange(this: void, timing: Timing): void
  /** Stands last in the row of controls. */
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
    more: ComponentProps<'input'>,
  ) => (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          className="input"
          value={timing[name]}
          onChange={(event) => set({ [name]: event.target.value })}
          {...more}
        />
      )}
    </Field>
  )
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
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          className="input"
          value={value}
          onChange={(event) => onChange(options[event.target.selectedIndex] ?? value)}
        >
          {options.map((option) => (
            <option key={option} value={option}>
              {name(option)}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

function NextRuns({ profile, zone, when }: { profile: string; zone: string; when: string }) {
  const words = useWords(zone)
  // The last answer stays until the next is there, so that nothing flickers under the typing.
  const [preview, setPreview] = useState<Result<Value<'schedules.preview'>>>()
  useEffect(() => {
    let isCurrent = true
    void attempt(() => call('schedules.preview', { profile, when })).then(
      (answer) => isCurrent && setPreview(answer),
    )
    return () => void (isCurrent = false)
  }, [profile, when])

  return (
    <output className="next-runs lines small" aria-label={t('schedules.form.nextRuns', { zone })}>
      {!when ? (
        <span className="muted">{t('schedules.form.incomplete')}</span>
      ) : preview?.ok ? (
        <>
          <strong>{words.schedule({ schedule: preview.value.schedule, display: when })}</strong>
          <span className="muted">{t('schedules.form.nextRuns', { zone })}</span>
          <span className="row wrap">
            {preview.value.runs.map((at) => (
              <time key={at} className="figures">
                {words.moment(at)}
              </time>
            ))}
          </span>
        </>
      ) : (
        preview && (
          <>
            <span className="warn">{say(preview.problem)}</span>
            <span className="muted">{sayFix(preview.problem)}</span>
          </>
        )
      )}
    </output>
  )
}
