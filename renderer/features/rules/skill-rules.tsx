import './rules.css'
import { ShieldCheck } from 'lucide-react'
import { t } from '#renderer/lib'
import { ProblemNotice } from '#renderer/ui'
import { describeRule, type SkillRules } from '#shared/rules'
import { Coded } from './coded.tsx'
import { KeptByModel } from './rule-tally.tsx'

interface RulesOfSkillProps extends Pick<SkillRules, 'rules' | 'problem'> {
  profile: string
  skillKey: string
}

export function RulesOfSkill({ profile, skillKey, rules, problem }: RulesOfSkillProps) {
  return (
    <section className="stack" aria-label={t('rules.title')}>
      <h3>{t('rules.title')}</h3>
      <ProblemNotice problem={problem} />
      <ul className="rule-results plain-list">
        {rules.map((rule) => (
          <li key={rule.at} className="row">
            <ShieldCheck className="muted" />
            <div className="grow">
              {rule.name}
              <p className="muted small verbatim">
                <Coded words={describeRule(rule)} />
              </p>
            </div>
          </li>
        ))}
      </ul>
      <KeptByModel profile={profile} skillKey={skillKey} />
    </section>
  )
}
