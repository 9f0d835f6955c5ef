import { say, t } from '#renderer/lib'
import { Button, Notice } from '#renderer/ui'
import { problem as describe } from '#shared/problems'
import type { Pin } from '#shared/skills'
import { ActionButton } from '../action-button.tsx'
import { applyFix, fixLabel, keep } from '../actions.ts'
import { dayOf } from '../dates.ts'
import { showTab } from '../store.ts'

/** More than these would crowd out the tab beneath them. */
const SHOWN = 2

export function PinAlerts({ profile, pins }: { profile: string; pins: Pin[] }) {
  const flagged = pins.filter(({ problem, idle }) => problem ?? idle)
  if (flagged.length <= SHOWN)
    return flagged.map((pin) => <PinAlert key={pin.name} profile={profile} pin={pin} />)
  return (
    <div className="pin-alert">
      <Notice
        tone="warn"
        actions={<Button onClick={() => showTab('pinned')}>{t('skills.pins.review')}</Button>}
      >
        <p className="clamp">
          {t('skills.pins.attention', {
            pins: flagged.length,
            names: flagged.map(({ name }) => name).join(', '),
          })}
        </p>
      </Notice>
    </div>
  )
}

/** Why sessions skip a pin, or the question whether an idle one should stay. */
export function PinAlert({ profile, pin }: { profile: string; pin: Pin }) {
  const { name, key, problem, fix, idle } = pin
  const text = problem
    ? say(describe('pinSkipped', { name, cause: problem }))
    : idle &&
      t('skills.pins.idle', { name, since: dayOf(idle.idleSince), tokens: idle.tokens, count: idle.sessions })
  if (!text) return null
  const actions = (
    <>
      {fix && <ActionButton work={() => applyFix(profile, fix)}>{fixLabel(fix)}</ActionButton>}
      <ActionButton
        label={t('skills.unpinName', { name })}
        work={() => applyFix(profile, { action: 'unpin', name })}
      >
        {t('skills.unpin')}
      </ActionButton>
      {idle && key && (
        <ActionButton label={t('curator.keepName', { name })} work={() => keep(profile, { key, name })}>
          {t('curator.keep')}
        </ActionButton>
      )}
    </>
  )
  return (
    <div className="pin-alert">
      <Notice tone={problem ? 'warn' : 'muted'} actions={actions}>
        <p>{text}</p>
      </Notice>
    </div>
  )
}
