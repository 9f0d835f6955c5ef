import { KeyRound } from 'lucide-react'
import { t } from '#renderer/lib'
import { report, Switch } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { ActionButton } from '../action-button.tsx'
import { setFlag } from '../actions.ts'

const FLAGS = ['enabled', 'locked', 'protected', 'managed'] as const

export function SkillSwitches({ profile, skill }: { profile: string; skill: SkillSummary }) {
  return (
    <div className="skill-part skill-switches">
      {FLAGS.filter((flag) => flag !== 'managed' || skill.source === 'profile').map((flag) => (
        <Switch
          key={flag}
          label={t(`skills.switches.${flag}`)}
          hint={t(`skills.switches.${flag}Hint`)}
          checked={skill[flag]}
          onChange={(on) => report(setFlag(profile, skill.key, flag, on))}
        />
      ))}
    </div>
  )
}

interface SkillVariablesProps {
  profile: string
  skill: SkillSummary
}

/** Uses buttons instead of a switch, because a skill that asks for new variables is only partly approved. */
export function SkillVariables({ profile, skill: { key, variables } }: SkillVariablesProps) {
  if (variables.length === 0) return null
  const given = variables.filter(({ agreed }) => agreed).length
  const button = (on: boolean) => (
    <ActionButton icon={on ? KeyRound : undefined} work={() => setFlag(profile, key, 'variables', on)}>
      {t(on ? 'skills.variables.give' : 'skills.variables.withdraw')}
    </ActionButton>
  )
  return (
    <section className="skill-part stack" aria-label={t('skills.variables.title')}>
      <h3>{t('skills.variables.title')}</h3>
      <ul className="plain-list">
        {variables.map(({ name, isSet, agreed }) => (
          <li key={name} className="row wrap skill-variable">
            <code className="verbatim">{name}</code>
            <span className={agreed ? 'badge good' : 'badge'}>
              {t(agreed ? 'skills.variables.given' : 'skills.variables.withheld')}
            </span>
            {!isSet && <span className="badge warn">{t('skills.variables.unset')}</span>}
          </li>
        ))}
      </ul>
      <p className="muted small">{t('skills.variables.warning')}</p>
      <div className="row wrap">
        {button(given < variables.length)}
        {given > 0 && given < variables.length && button(false)}
      </div>
    </section>
  )
}
