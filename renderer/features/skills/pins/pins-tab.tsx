import { Pin, ScanText } from 'lucide-react'
import { useState } from 'react'
import { Inspector } from '#renderer/features/prefix'
import { t, useRemote } from '#renderer/lib'
import { Button, Empty, Notice, ProblemNotice, Unloaded } from '#renderer/ui'
import { prefixTokens } from '#shared/chat'
import { ADVISED_PINS, type SkillList } from '#shared/skills'
import { showTab } from '../store.ts'
import { PinList } from './pin-list.tsx'
import { priceOf, usePinCost } from './price-tag.tsx'

export function PinsTab({ profile, list }: { profile: string; list: SkillList }) {
  const { value: draft, problem } = useRemote('session.draft', { profile })
  const [isPreviewing, setPreviewing] = useState(false)
  const broken = useRemote('profile.status', { profile }).value?.broken
  const { tokens, isTooMany } = priceOf(list.pins)
  const money = usePinCost(profile, tokens)

  if (broken) return <Unloaded problem={broken} />
  if (list.pins.length === 0)
    return (
      <Empty icon={Pin} title={t('skills.nonePinned')} text={t('skills.pinHint')}>
        <Button onClick={() => showTab('all')}>{t('skills.pins.browse')}</Button>
      </Empty>
    )
  return (
    <div className="scroll padded">
      <div className="skill-text stack">
        <div className="row wrap skill-lead">
          <div className="lines">
            <h2>{t('skills.pins.total', { tokens })}</h2>
            <p className="muted">
              {draft ? t('skills.pins.whole', { tokens: prefixTokens(draft.prefix) }) : '\u00a0'}
              {money && ` ${t('model.pinCost', money)}`}
            </p>
          </div>
          <Button icon={ScanText} disabled={!draft} onClick={() => setPreviewing(true)}>
            {t('skills.pins.preview')}
          </Button>
        </div>
        <p className="muted">{t('skills.pins.openSessions')}</p>
        <ProblemNotice problem={problem} />
        {isTooMany && <Notice tone="warn">{t('skills.pins.tooMany', { advised: ADVISED_PINS })}</Notice>}
        <PinList profile={profile} list={list} />
      </div>
      {isPreviewing && draft && (
        <Inspector prefix={draft.prefix} isFrozen={false} onClose={() => setPreviewing(false)} />
      )}
    </div>
  )
}
