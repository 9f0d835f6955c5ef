import { BookOpen, ShieldCheck } from 'lucide-react'
import { useThread, type Place } from '#renderer/features/sessions'
import { say, t } from '#renderer/lib'
import { rulesCarried } from '#shared/chat'
import { describeRule, type SkillRules } from '#shared/rules'

export function RuleNames({ rules, problem }: SkillRules) {
  return (
    <>
      {rules.map((rule) => (
        <p key={rule.at} className="knows-rule row muted small" title={say(describeRule(rule))}>
          <ShieldCheck />
          <span className="clip">{rule.name}</span>
        </p>
      ))}
      {problem && <p className="knows-rule bad small verbatim">{say(problem)}</p>}
    </>
  )
}

/** The rules that came into force after the session began, with a skill that was loaded or read again. */
export function LaterRules({ profile, sessionId }: Place) {
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const earlier = useThread(profile, sessionId, (thread) => thread.earlier)
  const skills = rulesCarried(messages, earlier.rules).filter(
    ({ rules, problem }) => rules.length > 0 || problem,
  )
  if (skills.length === 0) return null
  return (
    <section className="stack">
      <h3 className="section-label">{t('knows.laterRules')}</h3>
      {skills.map((rules) => (
        <div key={rules.skillId}>
          <p className="row">
            <BookOpen className="muted" />
            <span className="clip">{rules.skill}</span>
          </p>
          <RuleNames {...rules} />
        </div>
      ))}
    </section>
  )
}
