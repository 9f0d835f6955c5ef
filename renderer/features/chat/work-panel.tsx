// The part of the side panel that follows the work.
import type { ReactNode } from 'react'
import { useThread, type Place } from '#renderer/features/sessions'
import { ProcessList, Todos } from '#renderer/features/workspace'
import { t, useRemote } from '#renderer/lib'
import { changesOf, todosIn } from '#shared/chat'
import { ChangedFiles } from './changed-files.tsx'

const MOST_NOTES = 8

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="stack">
      <h3 className="section-label">{title}</h3>
      {children}
    </section>
  )
}

export function WorkPanel({ profile, sessionId }: Place) {
  const place = { profile, sessionId }
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const isRunning = Boolean(useRemote('chat.processes', place).value?.length)
  const earlier = useThread(profile, sessionId, (thread) => thread.earlier)
  const todos = todosIn(messages, earlier.todos)
  const changed = [...earlier.changed, ...messages.flatMap(changesOf).map(({ path }) => path)]
  const files = [...new Set(changed.toReversed())]
  // A note is sent again after a compression.
  const recalled = messages.flatMap((message) => (message.role === 'user' && message.recall?.notes) || [])
  const notes = [...new Set(recalled.map(({ text }) => text))].slice(-MOST_NOTES)
  return (
    <>
      {todos.length > 0 && (
        <Section title={t('work.plan')}>
          <Todos todos={todos} />
        </Section>
      )}
      {files.length > 0 && (
        <Section title={t('sidePanel.changedFiles')}>
          <ChangedFiles paths={files} {...place} />
        </Section>
      )}
      {isRunning && (
        <Section title={t('work.processes')}>
          <ProcessList {...place} />
        </Section>
      )}
      {notes.length > 0 && (
        <Section title={t('sidePanel.recalledNotes')}>
          {notes.map((text) => (
            <p key={text} className="small clamp">
              {text}
            </p>
          ))}
        </Section>
      )}
    </>
  )
}
