import { say, t, useRemote } from '#renderer/lib'
import { Notice, Unloaded, VisibleText } from '#renderer/ui'
import { phrase } from '#shared/problems'
import { placeOf, verdictOf, type ProjectSkills } from '#shared/skills'

export type ProjectSkill = ProjectSkills['skills'][number]

interface ProjectSkillTextProps {
  profile: string
  sessionId?: string
  skill: ProjectSkill
}

/** The file as it is written: rendered Markdown would hide comments that the model reads. */
export function ProjectSkillText({ profile, sessionId, skill }: ProjectSkillTextProps) {
  const { key, name, blocked, shadows, findings } = skill
  const { value: read, problem } = useRemote('skills.read', { profile, sessionId, key })
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className="stack" aria-label={name} tabIndex={0}>
      {blocked && <Notice>{t('trust.blocked', { reason: say(blocked) })}</Notice>}
      {shadows && <Notice tone="warn">{t('trust.shadows', { path: shadows })}</Notice>}
      {findings.length > 0 ? (
        <Notice tone={verdictOf(findings) === 'dangerous' ? 'bad' : 'warn'}>
          <ul className="plain-list stack" aria-label={t('trust.findings')}>
            {findings.map((finding, index) => (
              <li key={index}>
                <p>{say(phrase('dangerAt', { place: placeOf(finding), reason: finding.reason }))}</p>
                <code className="verbatim">
                  <VisibleText text={finding.excerpt} />
                </code>
              </li>
            ))}
          </ul>
        </Notice>
      ) : (
        <p className="muted small">{t('trust.noFindings')}</p>
      )}
      {read ? (
        <>
          {read.files.length > 0 && (
            <p className="muted small verbatim">{t('trust.files', { files: read.files.join(', ') })}</p>
          )}
          <pre className="verbatim">
            <VisibleText text={read.source} />
          </pre>
        </>
      ) : (
        <Unloaded problem={problem} />
      )}
    </section>
  )
}
