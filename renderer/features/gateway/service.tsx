import './gateway.css'
import { call, t, useRemote } from '#renderer/lib'
import { Button, ProblemNotice, report, saveSettings, SettingSwitch, Switch } from '#renderer/ui'
import type { ServiceName, ServiceState } from '#shared/gateway'

interface Props {
  profile: string
  service: ServiceName
}

export const useGateway = (profile: string) =>
  useRemote('gateway.status', { profile }, ['config', 'services']).value

export function StateMark({ state: { status, problem } }: { state: ServiceState }) {
  return <span className="service-mark" data-status={status === 'running' && problem ? 'starting' : status} />
}

/** The switch that lets the window run a surface, with how it is doing. */
export function ServiceSwitch({ profile, service, label, hint }: Props & { label: string; hint?: string }) {
  const state = useGateway(profile)?.[service]
  if (!state) return null
  const { enabled, status, address, problem } = state
  const retry = (
    <Button onClick={() => report(call('gateway.retry', { profile, service }))}>{t('gateway.retry')}</Button>
  )
  return (
    <div className="stack">
      <Switch
        label={label}
        hint={hint}
        checked={enabled}
        onChange={(on) => report(saveSettings(profile, { [`talaria.${service}.enabled`]: on }))}
      />
      <output className="row small muted">
        <StateMark state={state} />
        {t(`gateway.status.${status}`)}
        {address && <span className="mono verbatim">{address}</span>}
      </output>
      <ProblemNotice
        problem={problem}
        tone={status === 'failed' ? undefined : 'warn'}
        actions={status === 'failed' && retry}
      />
    </div>
  )
}

export function ToolsSwitch({ profile, service }: Props & { service: 'api' | 'telegram' }) {
  return (
    <SettingSwitch
      profile={profile}
      name={`talaria.${service}.tools`}
      label={t('gateway.tools', { name: t(`gateway.names.${service}`) })}
      hint={t('gateway.toolsHint')}
    />
  )
}
