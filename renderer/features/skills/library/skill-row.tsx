import { Lock, Pin, Shield } from 'lucide-react'
import { say, t } from '#renderer/lib'
import { IconButton } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { togglePin } from '../actions.ts'
import { showSkill } from '../store.ts'

interface SkillRowProps {
  profile: string
  skill: SkillSummary
  isCurrent: boolean
}

export function SkillRow({ profile, skill, isCurrent }: SkillRowProps) {
  const { name, description, blocked, warnings, pinned, path, source, shadowedBy, ownsName } = skill
  const blockedState = !skill.enabled ? 'disabled' : shadowedBy ? 'shadowed' : 'blocked'
  const facts = [
    t('common.tokens', { count: skill.tokens }),
    skill.uses > 0 && ownsName && t('skills.uses', { count: skill.uses }),
    source === 'profile' ? skill.category !== name && skill.category : t(`skills.sources.${source}`),
  ]
  return (
    <div className="list-row skill-row" data-current={isCurrent}>
      <button
        type="button"
        className="grow lines"
        tabIndex={-1}
        aria-current={isCurrent}
        onClick={() => showSkill(path)}
      >
        <span className="row">
          <strong className="clip">{name}</strong>
          {skill.protected && <Shield className="muted" aria-label={t('skills.states.protected')} />}
          {skill.locked && <Lock className="muted" aria-label={t('skills.states.locked')} />}
          {blocked && <span className="badge">{t(`skills.states.${blockedState}`)}</span>}
          {!blocked && skill.state === 'stale' && <span className="badge">{t('skills.states.stale')}</span>}
          {warnings.length > 0 && <span className="badge warn">{t('skills.warning')}</span>}
        </span>
        <span className="muted small clip">
          {blocked && skill.enabled ? say(blocked) : description || '—'}
        </span>
        <span className="muted clip skill-meta">{facts.filter(Boolean).join(' · ')}</span>
      </button>
      {ownsName && (
        <IconButton
          className="skill-pin"
          icon={Pin}
          tabIndex={-1}
          label={t(pinned ? 'skills.unpinName' : 'skills.pinName', { name })}
          aria-pressed={pinned}
          onClick={() => togglePin(profile, skill)}
        />
      )}
    </div>
  )
}
