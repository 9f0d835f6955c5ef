import './routes.css'
import { useState } from 'react'
import { returnToComposer } from '#renderer/features/sessions'
import { call, reload, say, t, useAction } from '#renderer/lib'
import { Button, Dialog, Notice, ProblemNotice, toast, VisibleText } from '#renderer/ui'
import type { ProjectSkills } from '#shared/skills'
import { ProjectSkillText, type ProjectSkill } from './project-skill.tsx'
import { setDeclined } from './store.ts'

interface TrustDialogProps {
  profile: string
  sessionId?: string
  project: ProjectSkills
  onClose(this: void): void
}

/** A project skill that cannot load may still shadow the pinned skill. */
const overridesPin = ({ pinned, shadows, blocked }: ProjectSkill) =>
  pinned && (shadows !== undefined || !blocked)

/** Ranks the riskiest skills first. */
const riskOf = (skill: ProjectSkill) =>
  overridesPin(skill) ? 3 : skill.findings.length > 0 ? 2 : skill.shadows ? 1 : 0

/** Everything that would load from a repository, before the user trusts it. */
export function TrustDialog({ profile, sessionId, project, onClose }: TrustDialogProps) {
  const { path } = project
  const skills = project.skills.toSorted((one, other) => riskOf(other) - riskOf(one))
  const [shownKey, setShownKey] = useState<string>()
  const shown = skills.find(({ key }) => key === shownKey) ?? skills[0]
  const pinOverrides = skills.filter(overridesPin)
  const trusting = useAction()

  function decline() {
    setDeclined(profile, path, true)
    onClose()
    returnToComposer()
  }
  async function trust() {
    await call('skills.trust', { profile, sessionId, path })
    await reload('skills.project', { profile, sessionId })
    setDeclined(profile, path, false)
    returnToComposer()
    toast(t(sessionId ? 'trust.doneInSession' : 'trust.done'))
  }
  return (
    <Dialog
      wide
      title={t('trust.title')}
      onClose={onClose}
      cancel={<Button onClick={decline}>{t('trust.notNow')}</Button>}
      action={
        <Button tone="primary" busy={trusting.busy} onClick={() => trusting.run(trust)}>
          {t('trust.confirm')}
        </Button>
      }
    >
      <div>
        <p className="mono verbatim">
          <VisibleText text={path} />
        </p>
        <p className="muted">{t('trust.about', { profile })}</p>
      </div>
      <ProblemNotice problem={trusting.problem} />
      {pinOverrides.length > 0 && (
        <Notice tone="bad">
          {pinOverrides.map(({ key, name, shadows }) => (
            <p key={key}>
              <strong>{t(shadows ? 'trust.replacesPin' : 'trust.fillsPin', { name })}</strong>
            </p>
          ))}
        </Notice>
      )}
      <div className="project-skills framed-split">
        <ul className="plain-list" aria-label={t('trust.label')}>
          {skills.map((skill) => (
            <li key={skill.key}>
              <button
                type="button"
                className="list-row"
                data-current={skill === shown}
                aria-current={skill === shown}
                onClick={() => setShownKey(skill.key)}
              >
                <Summary skill={skill} />
              </button>
            </li>
          ))}
        </ul>
        {shown && <ProjectSkillText key={shown.key} profile={profile} sessionId={sessionId} skill={shown} />}
      </div>
    </Dialog>
  )
}

function Summary({ skill }: { skill: ProjectSkill }) {
  const { name, tokens, shadows, blocked, findings } = skill
  return (
    <span className="grow lines">
      <span className="clip">
        <VisibleText text={name} />
      </span>
      <span className="row wrap">
        <span className="muted small figures">{t('common.tokens', { count: tokens })}</span>
        {overridesPin(skill) ? (
          <span className="badge bad">{t('trust.badges.pinned')}</span>
        ) : (
          shadows && <span className="badge warn">{t('trust.badges.shadows')}</span>
        )}
        {findings.length > 0 && (
          <span className="badge warn">{t('trust.badges.findings', { count: findings.length })}</span>
        )}
        {blocked && (
          <span className="badge" title={say(blocked)}>
            {t('trust.badges.blocked')}
          </span>
        )}
      </span>
    </span>
  )
}
