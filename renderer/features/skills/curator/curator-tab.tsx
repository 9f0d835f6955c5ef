import { FlaskConical, Pause, Play, Power, Shield } from 'lucide-react'
import { useState } from 'react'
import { call, say, t, useRemote } from '#renderer/lib'
import { Fact, Fold, ProblemNotice, saveSettings, Unloaded, Warnings } from '#renderer/ui'
import type { CuratorReport, CuratorStatus } from '#shared/curator'
import { problem as describe } from '#shared/problems'
import type { SkillSummary } from '#shared/skills'
import { ActionButton } from '../action-button.tsx'
import { AgeingList } from './ageing-list.tsx'
import { RunDialog } from './run-dialog.tsx'
import { Schedule } from './schedule.tsx'

export function CuratorTab({ profile, skills }: { profile: string; skills: SkillSummary[] }) {
  const { value: status, problem } = useRemote('curator.status', { profile }, ['config', 'skills', 'pending'])
  const [run, setRun] = useState<{ plan: CuratorReport; turnsOn: boolean }>()
  if (!status) return <Unloaded problem={problem} />

  const { rules, paused } = status
  const mode = !rules.automatic || !rules.enabled ? 'off' : paused ? 'paused' : 'on'
  const dryRun = async () =>
    setRun({ plan: await call('curator.dryRun', { profile }), turnsOn: !rules.automatic })

  return (
    <div className="scroll padded">
      <div className="skill-text stack">
        <div className="row wrap skill-lead">
          <h2>{t(`curator.modes.${mode}`)}</h2>
          <div className="row wrap">
            <ActionButton tone={rules.automatic ? undefined : 'primary'} icon={FlaskConical} work={dryRun}>
              {t(rules.automatic ? 'curator.runNow' : 'curator.dryRun')}
            </ActionButton>
            {/* The pause is shared with Hermes, so it can be lifted even while Talaria's curator is off. */}
            {(rules.automatic || paused) && (
              <ActionButton
                icon={paused ? Play : Pause}
                title={t('curator.pauseHint')}
                work={() => call('curator.setPaused', { profile, paused: !paused })}
              >
                {t(paused ? 'curator.resume' : 'curator.pause')}
              </ActionButton>
            )}
            {rules.automatic && (
              <ActionButton
                icon={Power}
                work={() => saveSettings(profile, { 'talaria.curator.enabled': false })}
              >
                {t('curator.turnOff')}
              </ActionButton>
            )}
          </div>
        </div>
        <p className="muted">
          {t('curator.about')} {!rules.automatic && t('curator.firstRun')}
        </p>
        {!rules.enabled && <ProblemNotice tone="warn" problem={describe('curatorDisabled')} />}
        <Warnings problems={status.problems} />
        <Schedule status={status} mode={mode} />
        <AgeingList profile={profile} ageing={status.ageing} skills={skills} />
        <Exempt exempt={status.exempt} />
      </div>
      {run && <RunDialog profile={profile} status={status} {...run} onClose={() => setRun(undefined)} />}
    </div>
  )
}

function Exempt({ exempt }: Pick<CuratorStatus, 'exempt'>) {
  if (exempt.length === 0) return null
  const byReason = Map.groupBy(exempt, ({ reason }) => say(reason))
  return (
    <Fold icon={<Shield />} title={t('curator.exempt', { count: exempt.length })}>
      <dl>
        {[...byReason].map(([reason, group]) => (
          <Fact key={reason} name={reason}>
            {group.map(({ name }) => name).join(', ')}
          </Fact>
        ))}
      </dl>
    </Fold>
  )
}
