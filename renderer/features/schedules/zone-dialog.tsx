import { useState } from 'react'
import { call, t } from '#renderer/lib'
import { ConfirmDialog, Notice, SelectField } from '#renderer/ui'
import type { Zone } from '#shared/schedules'

interface ZoneDialogProps {
  profile: string
  zone: Zone
  onClose(this: void): void
}

export function ZoneDialog({ profile, zone, onClose }: ZoneDialogProps) {
  const [chosen, setChosen] = useState(zone.source === 'system' ? '' : zone.name)
  const names = [...new Set([zone.name, 'UTC', ...Intl.supportedValuesOf('timeZone')])].toSorted()

  return (
    <ConfirmDialog
      title={t('schedules.zone.title')}
      verb={t('common.save')}
      onConfirm={() => call('schedules.setZone', { profile, zone: chosen }).then(onClose)}
      onClose={onClose}
    >
      <SelectField
        label={t('schedules.zone.title')}
        hint={t('schedules.zone.hint')}
        value={chosen}
        onChange={setChosen}
      >
        <option value="">{t('schedules.zone.system')}</option>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      {zone.source === 'env' && <Notice tone="warn">{t('schedules.zone.fromEnv')}</Notice>}
    </ConfirmDialog>
  )
}
