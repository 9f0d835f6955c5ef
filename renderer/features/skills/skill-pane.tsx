import { Archive, FolderOpen, Pin, PinOff, Stethoscope } from 'lucide-react'
import { useEffect, useState } from 'react'
import { RulesOfSkill } from '#renderer/features/rules'
import { call, say, t, useRemote } from '#renderer/lib'
import { Button, firstClick, Markdown, Notice, ProblemNotice, Warnings } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { ActionButton } from './action-button.tsx'
import { archive, togglePin } from './actions.ts'
import { SkillChecks } from './checks/skill-checks.tsx'
import { EditButton } from './editor/buttons.tsx'
import { UpdateButton } from './install/buttons.tsx'
import { OverruleButtons } from './install/overrule.tsx'
import { SkillFacts } from './library/skill-facts.tsx'
import { SkillSwitches, SkillVariables } from './library/skill-switches.tsx'
import { SkillTrialForm } from './library/skill-trial.tsx'

const SETTLE_MS = 70

/** Delays reading a skill, because each read scans the library and the user may only be arrowing past. */
function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [])
  return isSettled
}

interface SkillPaneProps {
  profile: string
  skill: SkillSummary
  all: SkillSummary[]
  onAsk(this: void, name: string): void
}

export function SkillPane({ profile, skill, all, onAsk }: SkillPaneProps) {
  const { name, description, source, pinned, blocked, shadowedBy, ownsName, warnings, key } = skill
  const isSettled = useSettled()
  const { value: text, problem } = useRemote('skills.read', isSettled ? { profile, key } : undefined)
  const canArchive = source === 'profile' || (source === 'created' && !shadowedBy)

  return (
    <section aria-label={name}>
      <div className="toolbar wrap skill-title">
        <h2 className="clip" title={name}>
          {name}
        </h2>
        <div className="row wrap">
          {isSettled && <UpdateButton profile={profile} skill={skill} />}
          <EditButton profile={profile} skill={skill} />
          {/* Pins and switches go by name, and a name may mean another skill. */}
          {ownsName && (
            <Button
              tone={pinned || blocked ? undefined : 'primary'}
              icon={pinned ? PinOff : Pin}
              title={t('skills.pinHint')}
              onClick={firstClick(() => togglePin(profile, skill))}
            >
              {t(pinned ? 'skills.unpin' : 'skills.pin')}
            </Button>
          )}
        </div>
      </div>
      <div className="scroll padded">
        <div className="skill-text stack">
          {blocked && (
            <Notice tone={pinned ? 'warn' : 'muted'}>
              {t(pinned ? 'skills.pinnedButBlocked' : 'skills.willNotLoad', { reason: say(blocked) })}
            </Notice>
          )}
          {isSettled && blocked?.code === 'skillDangerous' && (
            <OverruleButtons profile={profile} path={skill.path} />
          )}
          <Warnings problems={warnings} />
          {description && <p className="verbatim">{description}</p>}
          <ProblemNotice problem={problem} />
          {text && (
            <div className="skill-part">
              <Markdown text={text.body} />
            </div>
          )}
          {text?.rules && (
            <div className="skill-part">
              <RulesOfSkill {...text.rules} profile={profile} skillKey={key} />
            </div>
          )}
          <div className="skill-part">
            <SkillFacts skill={skill} all={all} files={text?.files ?? []} />
          </div>
          <div className="row wrap skill-actions">
            <Button tone="quiet" icon={Stethoscope} onClick={() => onAsk(skill.ref)}>
              {t('why.title')}
            </Button>
            <ActionButton tone="quiet" icon={FolderOpen} work={() => call('skills.reveal', { profile, key })}>
              {t('common.reveal')}
            </ActionButton>
            {canArchive && (
              <ActionButton tone="quiet" icon={Archive} work={() => archive(profile, skill)}>
                {t('skills.archive')}
              </ActionButton>
            )}
          </div>
          {ownsName && <SkillSwitches profile={profile} skill={skill} />}
          {ownsName && <SkillVariables profile={profile} skill={skill} />}
          <SkillTrialForm profile={profile} skill={skill} />
          {isSettled && <SkillChecks profile={profile} skill={skill} />}
        </div>
      </div>
    </section>
  )
}
