import { call, t, useRemote } from '#renderer/lib'
import { CopyButton, Heading, NumberField, Unloaded } from '#renderer/ui'
import { ApiKey } from './api-key.tsx'
import { ServiceSwitch, ToolsSwitch, useGateway } from './service.tsx'

const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`

function exampleFor(address: string, model: string): string {
  const reachable = address.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//127.0.0.1:').replace(':0/', ':PORT/')
  return [
    `curl ${quoted(`${reachable}/chat/completions`)}`,
    '-H "Authorization: Bearer $API_SERVER_KEY"',
    '-H "Content-Type: application/json"',
    `-d ${quoted(`{"model": ${JSON.stringify(model)},\n       "messages": [{"role": "user", "content": "Hello"}]}`)}`,
  ].join(' \\\n  ')
}

export function ApiSettings({ profile }: { profile: string }) {
  const { value: settings, problem } = useRemote('api.settings', { profile }, ['config'])
  const running = useGateway(profile)?.api.address
  const example = settings ? exampleFor(running ?? settings.address, settings.model) : ''
  return (
    <section className="stack" aria-label={t('api.title')}>
      <Heading title={t('api.title')} about={t('api.text')} />
      {settings ? (
        <>
          <ServiceSwitch profile={profile} service="api" label={t('api.serve')} hint={t('api.serveHint')} />
          <ApiKey profile={profile} state={settings.key} />
          <NumberField
            label={t('api.port')}
            hint={t('api.portHint')}
            value={settings.port}
            min={0}
            max={65_535}
            onSave={(port) => call('api.setPort', { profile, port })}
          />
          <ToolsSwitch profile={profile} service="api" />
          <div>
            <div className="row">
              <div className="grow">
                <p>{t('api.example')}</p>
                <p className="muted small">{t('api.exampleHint')}</p>
              </div>
              <CopyButton label={t('api.copyExample')} text={() => example} />
            </div>
            <pre className="api-example verbatim">{example}</pre>
          </div>
        </>
      ) : (
        <Unloaded problem={problem} />
      )}
    </section>
  )
}
