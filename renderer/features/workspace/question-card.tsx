import { FormCard } from './form-card.tsx'
import { FreedomTerms } from './protection.tsx'
import './workspace.css'
import { ShieldQuestionMark, TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import { call, IS_MAC, on, refresh, say, t, useAction, useRemote, useWindowEvent } from '#renderer/lib'
import { Button, firstClick, ProblemNotice, VisibleText } from '#renderer/ui'
import { PERMISSIONS, type OpenQuestion, type Permission } from '#shared/permissions'
import { answerDigit } from './answer-keys.ts'
import { ChangeDiff } from './change-diff.tsx'

interface Place {
  profile: string
  sessionId: string
}

on('workspace.asks', ({ profile }) => void refresh(profile, ['sessions']))

/** An answer keeps its digit, whichever others are offered. */
const digitOf = (permission: Permission) => PERMISSIONS.indexOf(permission) + 1

const STANDING: Permission[] = ['freely', 'always', 'prefix']

export function QuestionCard({ profile, sessionId }: Place) {
  const question = useRemote('workspace.question', { profile, sessionId }, ['sessions']).value
  return (
    <div className="chat-column question-slot" aria-live="polite">
      {question?.kind === 'form' ? (
        <FormCard key={question.id} profile={profile} sessionId={sessionId} question={question} />
      ) : (
        question && <Card key={question.id} profile={profile} sessionId={sessionId} question={question} />
      )}
    </div>
  )
}

const keysOf = (permission: Permission) => ({
  shortcut: IS_MAC
    ? `⌥⌘${digitOf(permission)}`
    : t('workspace.question.shortcut', { key: digitOf(permission) }),
  'aria-keyshortcuts': `${IS_MAC ? 'Alt+Meta' : 'Alt'}+${digitOf(permission)}`,
})

/** It never takes the focus: a key meant for the message must not answer it. */
function Card({ question, ...place }: Place & { question: Exclude<OpenQuestion, { kind: 'form' }> }) {
  const action = useAction()
  const [cameFrom] = useState(() => document.activeElement)
  const [reason, setReason] = useState('')
  const { kind, offers, danger, why } = question

  function give(permission: Permission) {
    const answer = permission === 'deny' && reason.trim() ? { reason } : permission
    action.run(async () => {
      await call('workspace.answer', { ...place, id: question.id, answer })
      if (cameFrom instanceof HTMLElement) cameFrom.focus()
    })
  }
  useWindowEvent('keydown', (event) => {
    const permission = offers.find((one) => digitOf(one) === answerDigit(event, IS_MAC))
    if (!permission || document.querySelector('[role="dialog"], [role="alertdialog"]')) return
    event.preventDefault()
    give(permission)
  })

  const button = (permission: Permission, label: string, tone?: 'primary' | 'danger') =>
    offers.includes(permission) && (
      <Button tone={tone} {...keysOf(permission)} onClick={firstClick(() => give(permission))}>
        <span className="clip">{label}</span>
      </Button>
    )

  return (
    <section
      className="question stack"
      data-danger={Boolean(danger)}
      aria-label={t('workspace.question.label')}
    >
      <div className="row wrap">
        {danger ? <TriangleAlert className="bad" /> : <ShieldQuestionMark className="warn" />}
        <h2>{t(`workspace.question.${kind}`)}</h2>
        {'name' in question && <strong className="verbatim">{question.name}</strong>}
        {kind === 'command' && (
          <span className="muted small verbatim">
            {t('workspace.question.place', { path: question.cwd })}
          </span>
        )}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="question-subject" tabIndex={0}>
        {kind === 'write' ? (
          <ChangeDiff change={question.change} />
        ) : (
          <pre className="printed command">
            <VisibleText text={question.command} />
          </pre>
        )}
      </div>
      {kind === 'job' && <p className="verbatim">{question.facts.map((fact) => say(fact)).join('\n')}</p>}
      {danger && <p className="bad verbatim">{say(danger)}</p>}
      {why && <p className="muted small verbatim">{say(why)}</p>}
      <ProblemNotice problem={action.problem} />
      <div className="row wrap">
        {button(
          'once',
          t(kind === 'job' ? 'work.confirm' : 'workspace.question.once'),
          danger ? 'danger' : 'primary',
        )}
        {!offers.includes('once') && button('always', t('workspace.question.always'), 'primary')}
        {button('session', t('workspace.question.session'))}
        {kind === 'tool' && button('always', t('work.alwaysTool'))}
        {button('deny', t('workspace.question.deny'))}
        <input
          className="input grow"
          aria-label={t('workspace.question.reason')}
          placeholder={t('workspace.question.reason')}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && give('deny')}
        />
      </div>
      {kind === 'command' && STANDING.some((permission) => offers.includes(permission)) && (
        <div className="stack question-standing">
          <div className="row wrap">
            {button('always', t('workspace.question.always'))}
            {button('prefix', t('workspace.question.prefix', { prefixes: question.prefixes?.join(', ') }))}
            {button('freely', t('workspace.question.freely'))}
          </div>
          {offers.includes('freely') && (
            <FreedomTerms protection={question.protection} folder={question.folder ?? question.cwd} />
          )}
        </div>
      )}
    </section>
  )
}
