import { FolderOpen, Pin, PinOff } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import type { SkillSummary } from '#shared/skills.ts'
import { say } from '../lib/i18n.ts'
import { call } from '../lib/ipc.ts'
import { useRemote } from '../lib/remote.ts'
import { Button } from '../ui/button.tsx'
import { Markdown } from '../ui/markdown.tsx'
import { Notice, ProblemNotice, Warnings } from '../ui/notice.tsx'
import { report } from '../ui/toasts.tsx'
import { SkillChecks } from './checks/skill-checks.tsx'
import { EditButton } from './editor/buttons.tsx'
import { UpdateButton } from './install/buttons.tsx'
import { togglePin } from './store.ts'

export function SkillPane({ profile, skill }: { profile: string; skill: SkillSummary }) {
  const { t } = useTranslation()
  const { name, description, category, source, pinned, blocked, warnings, tokens, path, key } = skill
  const { value: text, problem } = useRemote('skills.read', { profile, key })

  return (
    <section aria-label={name}>
      <div className="toolbar">
        <h2 className="grow clip">{name}</h2>
        <Button
          tone="quiet"
          icon={FolderOpen}
          label={t('common.reveal')}
          onClick={() => report(call('skills.reveal', { profile, key }))}
        />
        <UpdateButton profile={profile} skill={skill} />
        <EditButton profile={profile} skill={skill} />
        <Button
          tone={pinned ? undefined : 'primary'}
          icon={pinned ? PinOff : Pin}
          title={t('skills.pinHint')}
          onClick={() => togglePin(profile, skill)}
        >
          {t(pinned ? 'skills.unpin' : 'skills.pin')}
        </Button>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="scroll padded" tabIndex={0}>
        <div className="skill-text stack">
          {blocked && (
            <Notice tone={pinned ? 'warn' : 'muted'}>
              {t(pinned ? 'skills.pinnedButBlocked' : 'skills.willNotLoad', { reason: say(blocked) })}
            </Notice>
          )}
          <Warnings problems={warnings} />
          {description && <p className="verbatim">{description}</p>}
          <dl className="skill-facts">
            <dt>{t('skills.facts.loads')}</dt>
            <dd>
              {t(
                blocked ? 'skills.routes.never' : pinned ? 'skills.routes.pinned' : 'skills.routes.onDemand',
              )}
            </dd>
            <dt>{t('skills.facts.size')}</dt>
            <dd>{t('common.tokens', { count: tokens })}</dd>
            <dt>{t('skills.facts.category')}</dt>
            <dd>{category}</dd>
            <dt>{t('skills.facts.source')}</dt>
            <dd>{t(`skills.sources.${source}`)}</dd>
            <dt>{t('skills.facts.file')}</dt>
            <dd>{path}</dd>
            {text && text.files.length > 0 && (
              <>
                <dt>{t('skills.facts.files')}</dt>
                <dd>{text.files.join(', ')}</dd>
              </>
            )}
          </dl>
          <SkillChecks profile={profile} skill={skill} />
          <ProblemNotice problem={problem} />
          {text && <Markdown text={text.body} />}
        </div>
      </div>
    </section>
  )
}
