import { useRemote, call, i18n, t } from '#renderer/lib'
import { Button, Heading, report, saveSettings, Switch } from '#renderer/ui'
import { BUILT_IN, formatBytes } from '#shared/models'
import { BuiltInNotice } from '../built-in-notice.tsx'
import { LocalModels, useOverview } from './local-models.tsx'

export function LocalSettings({ profile }: { profile: string }) {
  const overview = useOverview(profile).value
  const status = useRemote('profile.status', { profile }).value
  return (
    <section className="stack">
      <Heading title={t('local.title')} about={t('local.text')} />
      {status?.model.provider === BUILT_IN.id && <BuiltInNotice status={status} />}
      <LocalModels profile={profile} />
      {overview && (
        <>
          <Switch
            label={t('local.gpu')}
            hint={t('local.gpuHint')}
            checked={overview.gpu}
            onChange={(on) => report(saveSettings(profile, { 'talaria.local.gpu': on }))}
          />
          <div className="row">
            <div className="grow">
              <p>
                {overview.cacheBytes > 0
                  ? t('local.cache', { size: formatBytes(overview.cacheBytes, i18n.language) })
                  : t('local.cacheEmpty')}
              </p>
              <p className="muted small">{t('local.cacheHint')}</p>
            </div>
            <Button disabled={overview.cacheBytes === 0} onClick={() => report(call('local.clearCache', {}))}>
              {t('local.clear')}
            </Button>
          </div>
          <p className="muted small verbatim">{t('local.folder', { path: overview.folder })}</p>
        </>
      )}
    </section>
  )
}
