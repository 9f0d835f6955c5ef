import { Archive, Check, Shield } from 'lucide-react'
import { t } from '#renderer/lib'
import type { Ageing } from '#shared/curator'
import type { SkillSummary } from '#shared/skills'
import { ActionButton } from '../action-button.tsx'
import { archive, keep, protect } from '../actions.ts'
import { dayOf } from '../dates.ts'
import { Paged } from '../paged.tsx'
import { showSkill } from '../store.ts'

interface AgeingListProps {
  profile: string
  ageing: Ageing[]
  skills: SkillSummary[]
}

export function AgeingList({ profile, ageing, skills }: AgeingListProps) {
  // The curator only touches the profile's own skills, and only those whose name is theirs alone.
  const own = new Map(skills.filter(({ source }) => source === 'profile').map((skill) => [skill.name, skill]))
  const rows = ageing.flatMap((age) => {
    const skill = own.get(age.name)
    return skill ? [{ age, skill }] : []
  })
  return (
    <section className="stack curator-ageing">
      <h3>{t('curator.ageing')}</h3>
      {rows.length === 0 ? (
        <p className="muted">{t('curator.noneAgeing')}</p>
      ) : (
        <Paged label={t('curator.ageing')} className="skill-rows" items={rows}>
          {(row) => <Row key={row.skill.key} profile={profile} {...row} />}
        </Paged>
      )}
    </section>
  )
}

function Row({ profile, age, skill }: { profile: string; age: Ageing; skill: SkillSummary }) {
  const { name, due, lastActiveAt, staleAt, archiveAt } = age
  const dates = [
    t('curator.dates.active', { day: dayOf(lastActiveAt) }),
    due === 'active' && staleAt < archiveAt && t('curator.dates.stale', { day: dayOf(staleAt) }),
    t('curator.dates.archive', { day: dayOf(archiveAt) }),
  ]
  return (
    <li className="row wrap skill-lead">
      <div className="lines">
        <span className="row">
          <button type="button" className="clip skill-link" onClick={() => showSkill(skill.path)}>
            <strong>{name}</strong>
          </button>
          {due === 'archived' && <span className="badge warn">{t('curator.due')}</span>}
          {due === 'stale' && <span className="badge">{t('skills.states.stale')}</span>}
        </span>
        <span className="muted small">{dates.filter(Boolean).join(' · ')}</span>
      </div>
      <div className="row curator-actions">
        <ActionButton
          tone="quiet"
          icon={Check}
          label={t('curator.keepName', { name })}
          title={t('curator.keepHint')}
          work={() => keep(profile, skill)}
        >
          {t('curator.keep')}
        </ActionButton>
        <ActionButton
          tone="quiet"
          icon={Shield}
          label={t('curator.protectName', { name })}
          title={t('skills.switches.protectedHint')}
          work={() => protect(profile, skill)}
        >
          {t('curator.protect')}
        </ActionButton>
        <ActionButton
          tone="quiet"
          icon={Archive}
          label={t('curator.archiveName', { name })}
          work={() => archive(profile, skill)}
        >
          {t('skills.archive')}
        </ActionButton>
      </div>
    </li>
  )
}
