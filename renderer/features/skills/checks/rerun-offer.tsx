import './checks.css'
import { CircleAlert, CircleCheck, FlaskConical, X } from 'lucide-react'
import { i18n, sayWithFix, t, useRemote } from '#renderer/lib'
import { Button, firstClick, IconButton, report } from '#renderer/ui'
import { revealSkill } from '../store.ts'
import { Progress } from './progress.tsx'
import {
  dismissOffer,
  offerKey,
  rerun,
  showRerun,
  stopJob,
  useDismissed,
  useReruns,
  type Rerun,
} from './store.ts'

const NAMES_SHOWN = 3

function useNames() {
  return (skills: { name: string }[]) => {
    const names = skills.slice(0, NAMES_SHOWN).map(({ name }) => name)
    if (skills.length > NAMES_SHOWN)
      names.push(t('checks.offer.more', { value: skills.length - NAMES_SHOWN }))
    return new Intl.ListFormat(i18n.language).format(names)
  }
}

/** After a change of model, offers to rerun the checks that were run with another model. */
export function RerunOffer({ profile, sessionId }: { profile: string; sessionId?: string }) {
  const namesOf = useNames()
  const untested = useRemote('checks.untested', { profile, sessionId }, ['config', 'skills']).value
  const dismissed = useDismissed(({ offers }) => offers)
  const accepted = useReruns(({ reruns }) => reruns[profile])
  const skills =
    untested?.skills.filter((skill) => !dismissed.includes(offerKey(profile, untested, skill))) ?? []

  // A switch to yet another model replaces the last one's outcome.
  const isSuperseded = skills.length > 0 && !accepted?.current && accepted?.model !== untested?.model
  if (accepted && !isSuperseded) return <Accepted profile={profile} accepted={accepted} />
  if (!untested || skills.length === 0) return null
  const offer = { ...untested, skills }
  return (
    <section className="rerun-offer row" aria-label={t('checks.title')}>
      <FlaskConical className="muted" />
      <p className="grow">
        {t('checks.offer.text', { count: skills.length, names: namesOf(skills), model: offer.model })}
      </p>
      <Button onClick={() => void rerun(profile, offer, sessionId)}>{t('checks.offer.rerun')}</Button>
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismissOffer(profile, offer)} />
    </section>
  )
}

function Accepted({ profile, accepted }: { profile: string; accepted: Rerun }) {
  const namesOf = useNames()
  const { model, current, finished, problem } = accepted
  if (current) {
    return (
      <section className="rerun-offer row" aria-label={t('checks.title')}>
        <span className="grow">
          <Progress before={t('checks.offer.running', { name: current.name, model })} />
        </span>
        <Button onClick={firstClick(() => stopJob(profile, current.key))}>{t('checks.stop')}</Button>
      </section>
    )
  }

  const failed = finished.filter(({ passed }) => !passed)
  const good = finished.filter(({ passed }) => passed)
  const first = failed[0] ?? good[0]
  return (
    <section className="rerun-offer row" aria-label={t('checks.title')}>
      {problem || failed.length > 0 ? <CircleAlert className="bad" /> : <CircleCheck className="good" />}
      <output className="grow">
        {failed.length > 0 && t('checks.offer.failed', { model, names: namesOf(failed) })}{' '}
        {good.length > 0 && t('checks.offer.passed', { model, names: namesOf(good) })}{' '}
        {problem && sayWithFix(problem)}
      </output>
      {first && (
        <Button onClick={() => report(revealSkill(profile, ({ key }) => key === first.key))}>
          {t('checks.offer.show')}
        </Button>
      )}
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => showRerun(profile, undefined)} />
    </section>
  )
}
