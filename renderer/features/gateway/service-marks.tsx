import { showSettings, showView, t } from '#renderer/lib'
import { SERVICE_NAMES } from '#shared/gateway'
import { StateMark, useGateway } from './service.tsx'

/** For the status bar: each surface that the profile has on. */
export function ServiceMarks({ profile }: { profile: string }) {
  const gateway = useGateway(profile)
  return SERVICE_NAMES.map((service) => {
    const state = gateway?.[service]
    if (!state?.enabled) return null
    const name = t(`gateway.names.${service}`)
    const told = t('gateway.stateOf', { name, status: t(`gateway.status.${state.status}`) })
    return (
      <button
        key={service}
        type="button"
        className="row"
        title={told}
        aria-label={told}
        onClick={() => (service === 'cron' ? showView('schedules') : showSettings('surfaces', profile))}
      >
        <StateMark state={state} />
        {state.status === 'running' ? name : told}
      </button>
    )
  })
}
