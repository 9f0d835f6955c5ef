import { ArrowDown, ArrowUp, GripVertical, PinOff } from 'lucide-react'
import { useState, type KeyboardEvent } from 'react'
import { KeptByModel } from '#renderer/features/rules'
import { t } from '#renderer/lib'
import { IconButton, useDragOrder } from '#renderer/ui'
import type { SkillList } from '#shared/skills'
import { ActionButton } from '../action-button.tsx'
import { applyFix } from '../actions.ts'
import { showSkill } from '../store.ts'
import { PinAlert } from './pin-alerts.tsx'
import { PinPrice } from './price-tag.tsx'
import { usePinOrder } from './use-pin-order.ts'

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 }

export function PinList({ profile, list }: { profile: string; list: SkillList }) {
  const { pins, move } = usePinOrder(profile, list.pins)
  const [announcement, setAnnouncement] = useState('')

  function moveTo(name: string, position: number) {
    if (move(name, position)) setAnnouncement(t('skills.pins.moved', { name, position: position + 1 }))
  }

  const dragging = useDragOrder<string>(({ item, to }) => moveTo(item, to))
  const movable = (name: string, index: number) => ({
    draggable: true,
    ...dragging(name, index),
    onKeyDown(event: KeyboardEvent) {
      const step = event.altKey && STEPS[event.key]
      if (!step) return
      event.preventDefault()
      moveTo(name, index + step)
    },
  })

  return (
    <div className="stack">
      <ol className="plain-list skill-rows pin-list" aria-label={t('skills.pins.order')}>
        {pins.map((pin, index) => {
          const { name, key, tokens, problem } = pin
          const skill = list.skills.find((candidate) => candidate.key === key)
          const first =
            !problem && tokens === 0 && pins.find((other) => other.key === key && other.tokens > 0)
          return (
            <li key={name} className="stack" {...movable(name, index)}>
              <div className="row">
                <GripVertical className="muted" />
                <span className="muted figures">{index + 1}</span>
                <div className="grow lines">
                  {skill ? (
                    <button type="button" className="clip skill-link" onClick={() => showSkill(skill.path)}>
                      <strong>{name}</strong>
                    </button>
                  ) : (
                    <strong className="clip">{name}</strong>
                  )}
                  <span className="muted small clip">
                    {first ? t('skills.pins.repeats', { name: first.name }) : skill?.description}
                  </span>
                  {skill && <KeptByModel profile={profile} skillKey={skill.key} />}
                </div>
                <PinPrice profile={profile} tokens={tokens} />
                {/* Not `disabled`, which would drop the focus as a pin reaches either end. */}
                <IconButton
                  icon={ArrowUp}
                  label={t('skills.pins.up', { name })}
                  aria-disabled={index === 0}
                  onClick={() => moveTo(name, index - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={t('skills.pins.down', { name })}
                  aria-disabled={index === pins.length - 1}
                  onClick={() => moveTo(name, index + 1)}
                />
                <ActionButton
                  tone="quiet"
                  icon={PinOff}
                  label={t('skills.unpinName', { name })}
                  // Unpinning would take away both spellings.
                  work={() =>
                    applyFix(
                      profile,
                      first ? { action: 'repin', name, to: first.name } : { action: 'unpin', name },
                    )
                  }
                />
              </div>
              <PinAlert profile={profile} pin={pin} />
            </li>
          )
        })}
      </ol>
      <p className="muted small">
        {t('skills.pins.orderHint')} <output>{announcement}</output>
      </p>
    </div>
  )
}
