import { useEffect, useRef } from 'react'
import { call, i18n, t } from '#renderer/lib'
import { Button, Heading, report, saveSettings, Switch } from '#renderer/ui'
import { formatBytes } from '#shared/models'
import { LocalModels, useOverview } from './local-models.tsx'
import { useScrollRequest } from './store.ts'

export function LocalSettings({ profile }: { profile: string }) {
  const overview = useOverview(profile).value
  const section = useRef<HTMLElement>(null)
  const { sought } = useScrollRequest()
  useEffect(() => {
    if (!sought || !overview) return
    section.current?.scrollIntoView()
    useScrollRequest.setState({ sought: false })
  }, [sought, overview])
  return (
    <section ref={section} className="stack">
      <Heading title={t('local.title')} about={t('local.text')} />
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
