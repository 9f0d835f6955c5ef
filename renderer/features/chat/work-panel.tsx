// The part of the side panel that follows the work.
import { useMemo, type ReactNode } from 'react'
import { useThread, type Place } from '#renderer/features/sessions'
import { ProcessList, Todos } from '#renderer/features/workspace'
import { t, useRemote } from '#renderer/lib'
import { changesOf, todosIn } from '#shared/chat'
import { ChatPlace, PathLink } from './path-link.tsx'

const MOST_SHOWN = 8

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="stack">
      <h3 className="section-label">{title}</h3>
      {children}
    </section>
  )
}

export function WorkPanel({ profile, sessionId }: Place) {
  const place = useMemo(() => ({ profile, sessionId }), [profile, sessionId])
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const cwd = useThread(profile, sessionId, ({ session }) => session?.cwd ?? '')
  const isRunning = Boolean(useRemote('chat.processes', place).value?.length)
  const earlier = useThread(profile, sessionId, (thread) => thread.earlier)
  const todos = todosIn(messages, earlier.todos)
  const files = [
    ...new Set(
      messages
        .flatMap(changesOf)
        .map(({ path }) => path)
        .toReversed(),
    ),
  ]
  const notes = messages
    .flatMap((message) => (message.role === 'user' && message.recall?.notes) || [])
    .slice(-MOST_SHOWN)
  return (
    <ChatPlace value={place}>
      {todos.length > 0 && (
        <Section title={t('work.plan')}>
          <Todos todos={todos} />
        </Section>
      )}
      {files.length > 0 && (
        <Section title={t('sidePanel.changedFiles')}>
          {files.slice(0, MOST_SHOWN).map((path) => (
            <p key={path} className="clip small">
              <PathLink
                path={
                  path.startsWith(cwd) && /^[\\/]/.test(path.slice(cwd.length))
                    ? path.slice(cwd.length + 1)
                    : path
                }
              />
            </p>
          ))}
          {files.length > MOST_SHOWN && (
            <p className="muted small">{t('sidePanel.more', { number: files.length - MOST_SHOWN })}</p>
          )}
        </Section>
      )}
      {isRunning && (
        <Section title={t('work.processes')}>
          <ProcessList {...place} />
        </Section>
      )}
      {notes.length > 0 && (
        <Section title={t('sidePanel.recalledNotes')}>
          {notes.map(({ text }, at) => (
            <p key={at} className="small clamp">
              {text}
            </p>
          ))}
        </Section>
      )}
    </ChatPlace>
  )
}
