import './workspace.css'
import { ShieldQuestionMark } from 'lucide-react'
import { useEffect, useEffectEvent, useRef } from 'react'
import { call, IS_MAC, on, refresh, t, useAction, useRemote } from '#renderer/lib'
import { Button, ProblemNotice, VisibleText } from '#renderer/ui'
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

export function QuestionCard({ profile, sessionId }: Place) {
  const question = useRemote('workspace.question', { profile, sessionId }, ['sessions']).value
  return (
    <div className="chat-column question-slot" aria-live="polite">
      {question && <Card key={question.id} profile={profile} sessionId={sessionId} question={question} />}
    </div>
  )
}

/** It never takes the focus: a key meant for the message must not answer it. */
function Card({ question, ...place }: Place & { question: OpenQuestion }) {
  const action = useAction()
  const cameFrom = useRef<HTMLElement>(null)
  const isCommand = question.kind === 'command'
  const offered = PERMISSIONS.filter((one) => one !== 'always' || (isCommand && question.offersAlways))

  function answer(permission: Permission) {
    action.run(async () => {
      await call('workspace.answer', { ...place, id: question.id, permission })
      cameFrom.current?.focus()
    })
  }
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const permission = offered.find((one) => digitOf(one) === answerDigit(event, IS_MAC))
    if (!permission) return
    if (document.querySelector('[role="dialog"], [role="alertdialog"]')) return
    event.preventDefault()
    answer(permission)
  })
  useEffect(() => {
    if (document.activeElement instanceof HTMLElement) cameFrom.current = document.activeElement
    window.addEventListener('keydown', onKey)
    return () => window.removeEventListener('keydown', onKey)
  }, [])

  return (
    <section className="question stack" aria-label={t('workspace.question.label')}>
      <div className="row">
        <ShieldQuestionMark className="warn" />
        <h2>{t(`workspace.question.${question.kind}`)}</h2>
        <span className="muted small grow verbatim">
          {isCommand
            ? t('workspace.question.place', { path: question.cwd })
            : t('workspace.question.writeWhy')}
        </span>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="question-subject" tabIndex={0}>
        {isCommand ? (
          <pre className="printed command">
            <VisibleText text={question.command} />
          </pre>
        ) : (
          <ChangeDiff change={question.change} />
        )}
      </div>
      <ProblemNotice problem={action.problem} />
      <div className="row wrap">
        {offered.map((permission) => (
          <Button
            key={permission}
            tone={permission === 'once' ? 'primary' : undefined}
            shortcut={
              IS_MAC
                ? `⌥⌘${digitOf(permission)}`
                : t('workspace.question.shortcut', { key: digitOf(permission) })
            }
            aria-keyshortcuts={`${IS_MAC ? 'Alt+Meta' : 'Alt'}+${digitOf(permission)}`}
            // The second click of a double click may land on the next question.
            onClick={({ detail }) => detail <= 1 && answer(permission)}
          >
            {t(`workspace.question.${permission}`)}
          </Button>
        ))}
      </div>
    </section>
  )
}
