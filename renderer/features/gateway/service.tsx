import './gateway.css'
import { useTranslation } from 'react-i18next'
import { call } from '#renderer/lib/ipc.ts'
import { useRemote } from '#renderer/lib/remote.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Switch } from '#renderer/ui/fields.tsx'
import { ProblemNotice } from '#renderer/ui/notice.tsx'
import { report } from '#renderer/ui/toasts.tsx'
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
  const { t } = useTranslation()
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
        onChange={(on) => report(call('gateway.set', { profile, service, setting: 'enabled', on }))}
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

export function ToolsSwitch({ profile, service }: Props) {
  const { t } = useTranslation()
  return (
    <Switch
      label={t('gateway.tools', { name: t(`gateway.names.${service}`) })}
      hint={t('gateway.toolsHint')}
      checked={useGateway(profile)?.[service].tools ?? false}
      onChange={(on) => report(call('gateway.set', { profile, service, setting: 'tools', on }))}
    />
  )
}
