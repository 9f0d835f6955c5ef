import { useState } from 'react'
import { call, t, useAction } from '#renderer/lib'
import { Button, Dialog, Field, Notice, ProblemNotice } from '#renderer/ui'
import type { Zone } from '#shared/schedules'

export function ZoneDialog({
  profile,
  zone,
  onClose,
}: {
  profile: string
  zone: Zone
  onClose(this: void): void
}) {
  const [chosen, setChosen] = useState(zone.source === 'system' ? '' : zone.name)
  const saving = useAction()
  const names = [...new Set([zone.name, 'UTC', ...Intl.supportedValuesOf('timeZone')])].toSorted()
  const save = () => saving.run(() => call('schedules.setZone', { profile, zone: chosen }).then(onClose))
  return (
    <Dialog
      title={t('schedules.zone.title')}
      onClose={onClose}
      action={
        <Button tone="primary" busy={saving.busy} onClick={save}>
          {t('common.save')}
        </Button>
      }
    >
      <Field label={t('schedules.zone.title')} hint={t('schedules.zone.hint')}>
        {(id) => (
          <select
            id={id}
            className="input"
            value={chosen}
            onChange={(event) => setChosen(event.target.value)}
          >
            <option value="">{t('schedules.zone.system')}</option>
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </Field>
      {zone.source === 'env' && <Notice tone="warn">{t('schedules.zone.fromEnv')}</Notice>}
      <ProblemNotice problem={saving.problem} />
    </Dialog>
  )
}
