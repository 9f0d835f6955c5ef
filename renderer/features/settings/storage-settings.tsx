import { useState } from 'react'
import { call, i18n, refresh, t, useRemote } from '#renderer/lib'
import { Button, ConfirmDialog, Heading, ProblemNotice, SelectField, toast } from '#renderer/ui'

const AGES = [30, 90, 365]

function sizeOf(bytes: number): string {
  const [unit, scale] = bytes < 1e6 ? ['kilobyte', 1e3] : bytes < 1e9 ? ['megabyte', 1e6] : ['gigabyte', 1e9]
  return (bytes / scale).toLocaleString(i18n.language, { style: 'unit', unit, maximumFractionDigits: 1 })
}

export function StorageSettings({ profile }: { profile: string }) {
  const [days, setDays] = useState(90)
  const [clearing, setClearing] = useState<'sessions' | 'history'>()
  const { value, problem } = useRemote('settings.storage', { profile, days }, ['sessions', 'memory'])
  async function clear(what: 'sessions' | 'history') {
    const { deleted, kept } = await call('settings.clearOld', { profile, days, what })
    await refresh(profile, ['sessions', 'memory'])
    setClearing(undefined)
    const done = t(`storage.cleared.${what}`, { number: deleted })
    toast(kept > 0 ? `${done} ${t('storage.kept', { number: kept })}` : done)
  }
  return (
    <section className="stack">
      <Heading title={t('storage.title')} about={t('storage.about')} />
      <ProblemNotice problem={problem} />
      {value?.parts
        .filter(({ bytes }, at) => at < 2 || bytes > 0)
        .map(({ kind, bytes }) => (
          <p key={kind} className="row">
            <span className="grow">{t(`storage.kinds.${kind}`)}</span>
            <span className="figures muted">{sizeOf(bytes)}</span>
          </p>
        ))}
      <SelectField label={t('storage.olderThan')} value={days} onChange={(chosen) => setDays(Number(chosen))}>
        {AGES.map((age) => (
          <option key={age} value={age}>
            {t('storage.days', { days: age })}
          </option>
        ))}
      </SelectField>
      <div className="row wrap">
        {(['sessions', 'history'] as const).map((what) => (
          <Button key={what} disabled={!value?.old[what]} onClick={() => setClearing(what)}>
            {t(`storage.clear.${what}`, { number: value?.old[what] ?? 0 })}
          </Button>
        ))}
      </div>
      {clearing && (
        <ConfirmDialog
          title={t(`storage.clear.${clearing}`, { number: value?.old[clearing] })}
          verb={t('common.delete')}
          tone="danger"
          onConfirm={() => clear(clearing)}
          onClose={() => setClearing(undefined)}
        >
          <p>{t(`storage.clearWarning.${clearing}`, { days })}</p>
        </ConfirmDialog>
      )}
    </section>
  )
}
