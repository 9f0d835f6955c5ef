import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { call } from '#renderer/lib/ipc.ts'
import { useAction } from '#renderer/lib/use-action.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Dialog } from '#renderer/ui/dialog.tsx'
import { Field } from '#renderer/ui/fields.tsx'
import { Notice, ProblemNotice } from '#renderer/ui/notice.tsx'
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
  const { t } = useTranslation()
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
