import { t } from '#renderer/lib'
import { Fact, Time } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { showSkill } from '../store.ts'

const linkTo = (path: string) => (
  <button key={path} type="button" className="link" onClick={() => showSkill(path)}>
    {path}
  </button>
)

interface SkillFactsProps {
  skill: SkillSummary
  all: SkillSummary[]
  files: string[]
}

export function SkillFacts({ skill, all, files }: SkillFactsProps) {
  const { route, tokens, uses, lastUsedAt, shadowedBy, path } = skill
  const hidden = all.filter((other) => other.shadowedBy === path)
  return (
    <dl className="facts skill-facts">
      <Fact name={t('skills.facts.loads')}>{t(`skills.routes.${route}`, { ref: skill.ref })}</Fact>
      <Fact name={t('skills.facts.cost')}>
        {t(route === 'pinned' ? 'skills.costPinned' : 'skills.costOnDemand', {
          tokens: t('common.tokens', { count: tokens }),
        })}
      </Fact>
      {shadowedBy && <Fact name={t('skills.facts.shadowedBy')}>{linkTo(shadowedBy)}</Fact>}
      {skill.ownsName && (
        <>
          <Fact name={t('skills.facts.use')}>
            {t('skills.uses', { count: uses })}
            {skill.state === 'stale' && ` · ${t('skills.states.stale')}`}
          </Fact>
          <Fact name={t('skills.facts.lastUse')}>
            {lastUsedAt ? <Time at={lastUsedAt} /> : t('skills.never')}
          </Fact>
        </>
      )}
      {hidden.length > 0 && (
        <Fact name={t('skills.facts.shadows')}>
          <div className="lines">{hidden.map((other) => linkTo(other.path))}</div>
        </Fact>
      )}
      <Fact name={t('skills.facts.source')}>{t(`skills.sources.${skill.source}`)}</Fact>
      <Fact name={t('skills.facts.category')}>{skill.category}</Fact>
      <Fact name={t('skills.facts.file')}>{path}</Fact>
      {files.length > 0 && (
        <Fact name={t('skills.facts.files')}>
          <span className="clamp" title={files.join('\n')}>
            {files.join(', ')}
          </span>
        </Fact>
      )}
    </dl>
  )
}
