import { LoaderCircle, SquarePen } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import { Virtuoso } from 'react-virtuoso'
import type { SessionSummary } from '#shared/chat.ts'
import { showSession, useApp } from '../app/store.ts'
import { say } from '../lib/i18n.ts'
import { useRemote } from '../lib/remote.ts'
import { Button } from '../ui/button.tsx'
import { useThread } from '../chat/store.ts'

export function SessionList({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const { value: sessions, problem } = useRemote('sessions.list', { profile })
  return (
    <section className="view" aria-label={t('chat.sessions')}>
      <header className="row sessions-header">
        <h2 className="section-label grow">{t('chat.sessions')}</h2>
        <Button
          tone="quiet"
          icon={SquarePen}
          label={t('chat.new')}
          onClick={() => showSession(profile, undefined)}
        />
      </header>
      {problem && <p className="sessions-note bad small verbatim">{say(problem)}</p>}
      {sessions?.length === 0 && <p className="sessions-note muted small">{t('chat.noSessions')}</p>}
      <Virtuoso
        className="grow"
        tabIndex={-1}
        data={sessions ?? []}
        fixedItemHeight={30}
        increaseViewportBy={120}
        computeItemKey={(_, { id }) => id}
        itemContent={(_, session) => <SessionRow profile={profile} session={session} />}
      />
    </section>
  )
}

function SessionRow({
  profile,
  session: { id, title, updatedAt },
}: {
  profile: string
  session: SessionSummary
}) {
  const { t, i18n } = useTranslation()
  const isOpen = useApp(({ view, sessions }) => view === 'chat' && sessions[profile] === id)
  const running = useThread(profile, id, (thread) => thread.running)
  return (
    <div className="session-row">
      <button
        type="button"
        className="nav-item row"
        title={`${title}\n${new Date(updatedAt).toLocaleString(i18n.language)}`}
        aria-current={isOpen ? 'page' : undefined}
        onClick={() => showSession(profile, id)}
      >
        <span className="grow clip">{title || t('chat.untitled')}</span>
        {running && <LoaderCircle className="spin" />}
      </button>
    </div>
  )
}
