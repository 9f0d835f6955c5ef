import { PlugZap, RotateCw } from 'lucide-react'
import { Fragment, useState, type ReactNode } from 'react'
import { StateMark } from '#renderer/features/gateway'
import { call, say, sayFix, t, useAction } from '#renderer/lib'
import { Button, Notice, NumberField, ProblemNotice, saveSettings, Time, toast } from '#renderer/ui'
import { RECALL_WAIT_MS, type Destination, type ExternalStatus } from '#shared/external-memory'
import { TurnOffDialog } from './deletion.tsx'
import { nameOf } from './status.ts'

const MARKS = { off: 'off', on: 'running', 'needs-consent': 'starting', unusable: 'starting' } as const

export function ProviderStatus({ profile, status }: { profile: string; status: ExternalStatus }) {
  const [turnsOff, setTurnsOff] = useState(false)
  const testing = useAction()
  const retrying = useAction()
  const { state, destination, problem, lastError, unsent, waitMs } = status

  async function test() {
    retrying.clear()
    await call('recall.test', { profile })
    toast(t('recall.works'))
  }
  function retry() {
    testing.clear()
    return call('recall.retry', { profile })
  }

  return (
    <>
      <output className="row">
        <StateMark state={{ status: MARKS[state], problem: lastError?.problem }} />
        {t(`recall.states.${state}`, { name: nameOf(status) })}
      </output>
      {state === 'on' && destination && <Facts status={status} destination={destination} />}
      {problem && (
        <Notice tone="warn">
          <p>{say(problem)}</p>
          {state === 'unusable' && <p className="muted">{sayFix(problem)}</p>}
        </Notice>
      )}
      {state === 'on' && lastError && !testing.problem && (
        <Notice tone="warn">
          <p>{say(lastError.problem)}</p>
          <p className="muted">{sayFix(lastError.problem)}</p>
          <p className="muted small">
            {t('recall.lastError')} · <Time at={lastError.at} />
          </p>
        </Notice>
      )}
      {state === 'on' && <ProblemNotice problem={testing.problem ?? retrying.problem} />}
      {state !== 'off' && (
        <div className="row wrap">
          {state === 'on' && (
            <Button icon={PlugZap} busy={testing.busy} onClick={() => testing.run(test)}>
              {t('recall.test')}
            </Button>
          )}
          {state === 'on' && unsent > 0 && (
            <Button icon={RotateCw} busy={retrying.busy} onClick={() => retrying.run(retry)}>
              {t('recall.retry')}
            </Button>
          )}
          <Button onClick={() => setTurnsOff(true)}>{t('recall.turnOff')}</Button>
        </div>
      )}
      {state === 'on' && (
        <NumberField
          label={t('recall.wait')}
          hint={t('recall.waitHint')}
          value={waitMs}
          {...RECALL_WAIT_MS}
          onSave={(ms) => saveSettings(profile, { 'talaria.recall.wait_ms': ms })}
        />
      )}
      {turnsOff && <TurnOffDialog profile={profile} status={status} onClose={() => setTurnsOff(false)} />}
    </>
  )
}

function Facts({ status, destination }: { status: ExternalStatus; destination: Destination }) {
  const { keySource, unsent, refused, lastSentAt } = status
  const facts: [label: string, value: ReactNode][] = [
    [t('recall.address'), destination.address],
    [t('recall.workspace'), destination.workspace],
    [t('recall.user'), destination.user],
    [t('recall.key'), keySource ?? t('recall.noKey')],
    [t('recall.lastSent'), lastSentAt ? <Time key="at" at={lastSentAt} /> : t('recall.never')],
    [t('recall.unsent'), unsent],
    [t('recall.refused'), refused || undefined],
  ]
  return (
    <dl className="facts recall-facts">
      {facts
        .filter(([, value]) => value !== undefined)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd className="verbatim">{value}</dd>
          </Fragment>
        ))}
    </dl>
  )
}
