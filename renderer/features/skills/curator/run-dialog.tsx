import { Play } from 'lucide-react'
import { useState } from 'react'
import { showPending } from '#renderer/features/approvals'
import { call, say, t, takeFocus, useAction } from '#renderer/lib'
import { Button, Dialog, ProblemNotice, saveSettings } from '#renderer/ui'
import type { CuratorAction, CuratorReport, CuratorStatus } from '#shared/curator'
import { problem as describe } from '#shared/problems'
import { Paged } from '../paged.tsx'

interface RunDialogProps {
  profile: string
  status: CuratorStatus
  plan: CuratorReport
  /** Confirming also lets it run by itself from then on. */
  turnsOn: boolean
  onClose(this: void): void
}

/** A dry run's result, and once that is confirmed, the real one's. */
export function RunDialog({ profile, status, plan, turnsOn, onClose }: RunDialogProps) {
  const [result, setResult] = useState<CuratorReport>()
  const running = useAction()
  const { enabled } = status.rules
  const { actions, checked } = result ?? plan

  async function confirm() {
    const confirmed = plan.actions.filter(({ to }) => to === 'archived').map(({ name }) => name)
    setResult(await call('curator.run', { profile, confirmed }))
    if (turnsOn) await saveSettings(profile, { 'talaria.curator.enabled': true })
  }

  return (
    <Dialog
      title={t(result ? 'curator.run.doneTitle' : 'curator.run.title')}
      onClose={onClose}
      action={
        !result && (
          <Button
            tone="primary"
            icon={Play}
            busy={running.busy}
            disabled={!enabled}
            onClick={() => running.run(confirm)}
          >
            {t(turnsOn ? 'curator.run.confirmFirst' : 'curator.run.confirm')}
          </Button>
        )
      }
    >
      <p>
        {t('curator.run.checked', { count: checked })}{' '}
        {actions.length === 0 ? t('curator.run.nothing') : !result && t('curator.run.unchanged')}
      </p>
      <ProblemNotice problem={running.problem ?? (enabled ? undefined : describe('curatorDisabled'))} />
      {actions.length > 0 && (
        <Paged label={t('curator.run.changes')} className="skill-rows" items={actions}>
          {(action) => <Row key={action.name} profile={profile} action={action} />}
        </Paged>
      )}
      {turnsOn && !result && <p className="muted">{t('curator.run.afterwards')}</p>}
      {result && (
        <div className="row curator-done">
          <Button ref={takeFocus} tone="primary" onClick={onClose}>
            {t('curator.run.done')}
          </Button>
        </div>
      )}
    </Dialog>
  )
}

const TONES = { planned: '', done: 'good', waiting: 'warn', failed: 'bad' }

function Row({ profile, action }: { profile: string; action: CuratorAction }) {
  const { name, to, outcome, pendingId, problem } = action
  const tone = outcome === 'planned' && to === 'archived' ? 'warn' : TONES[outcome]
  return (
    <li className="row">
      <div className="grow lines">
        <strong className="clip">{name}</strong>
        {problem && <span className="muted small verbatim">{say(problem)}</span>}
      </div>
      <span className={`badge ${tone}`}>
        {outcome === 'planned' || outcome === 'done'
          ? t(`curator.${outcome}.${to}`)
          : t(`curator.run.${outcome}`)}
      </span>
      {pendingId && (
        <Button onClick={() => showPending({ profile, subsystem: 'skills', id: pendingId })}>
          {t('doctor.remedies.review')}
        </Button>
      )}
    </li>
  )
}
