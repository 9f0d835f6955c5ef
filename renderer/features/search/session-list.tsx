import { IconButton } from '#renderer/ui'
import './search.css'
import { Search, SquarePen } from 'lucide-react'
import { useRef, useState, type KeyboardEvent } from 'react'
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso'
import { hasMod, reload, say, showSession, t, useIsDrawn, useWindowEvent } from '#renderer/lib'
import type { SessionSummary } from '#shared/chat'
import { groupByAge, useToday } from './ages.ts'
import { useListedSessions } from './listed-sessions.ts'
import { DeleteDialog, RenameDialog } from './session-dialogs.tsx'
import { SessionRow, type SessionAction } from './session-row.tsx'
import { showOfHermes } from './store.ts'

const DIALOGS = { rename: RenameDialog, delete: DeleteDialog }
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  Home: -Infinity,
  End: Infinity,
}

type FooterContext = { profile: string } & Pick<ReturnType<typeof useListedSessions>, 'rest'>

interface Asked {
  action: SessionAction
  profile: string
  session: SessionSummary
  /** Takes the focus if the session is deleted. */
  neighbour?: SessionSummary
}

function RestOfHermes({ context: { profile, rest } }: { context: FooterContext }) {
  return (
    rest && (
      <div className="session-row">
        <button type="button" className="nav-item row muted" onClick={() => showOfHermes(profile, rest.id)}>
          <span className="grow clip">{t('sessions.moreOfHermes', { number: rest.count })}</span>
          <Search />
        </button>
      </div>
    )
  )
}

const LIST_PARTS = { Footer: RestOfHermes }

export function SessionList({ profile }: { profile: string }) {
  const { sessions, rest, isLoaded, problem } = useListedSessions(profile)
  const [focused, setFocused] = useState<string>()
  const [range, setRange] = useState({ startIndex: 0, endIndex: 1 })
  const [asked, setAsked] = useState<Asked>()
  const [list, section] = [useRef<VirtuosoHandle>(null), useRef<HTMLElement>(null)]
  const isDrawn = useIsDrawn()
  // Hermes's file is not watched, and the user may have been there meanwhile.
  useWindowEvent('focus', () => isDrawn && reload('sessions.hermes', { profile }))
  const rows = groupByAge(sessions, useToday())
  // A row that is scrolled away is not in the page, so it cannot be the tab stop.
  const inPage = rows.slice(range.startIndex, range.endIndex + 1).filter((row) => typeof row !== 'string')
  const tabStop = inPage.find(({ id }) => id === focused) ?? inPage[0]

  const [firstRows] = useState(Math.min(rows.length, 20))

  const buttonOf = ({ id }: SessionSummary) =>
    section.current?.querySelector<HTMLElement>(`[data-session="${CSS.escape(id)}"]`)

  function ask(action: SessionAction, session: SessionSummary) {
    const at = sessions.indexOf(session)
    setAsked({ action, profile, session, neighbour: sessions[at + 1] ?? sessions[at - 1] })
  }

  function close({ session, neighbour }: Asked) {
    setAsked(undefined)
    requestAnimationFrame(() => (buttonOf(session) ?? (neighbour && buttonOf(neighbour)))?.focus())
  }

  function focusRow(session: SessionSummary) {
    const focus = () => buttonOf(session)?.focus()
    focus()
    list.current?.scrollIntoView({ index: rows.indexOf(session), done: () => requestAnimationFrame(focus) })
  }

  function move(event: KeyboardEvent, from: SessionSummary) {
    const step = STEPS[event.key]
    if (!step || hasMod(event) || event.altKey) return
    event.preventDefault()
    const next = sessions[Math.max(0, Math.min(sessions.length - 1, sessions.indexOf(from) + step))]
    if (next) focusRow(next)
  }

  const ActionDialog = asked && DIALOGS[asked.action]
  return (
    <section ref={section} className="view" aria-label={t('chat.sessions')}>
      <header className="row sessions-header">
        <h2 className="section-label grow">{t('chat.sessions')}</h2>
        <IconButton icon={SquarePen} label={t('chat.new')} onClick={() => showSession(profile, undefined)} />
      </header>
      {problem && <p className="sessions-note bad small verbatim">{say(problem)}</p>}
      {isLoaded && sessions.length === 0 && (
        <p className="sessions-note muted small">{t('chat.noSessions')}</p>
      )}
      <Virtuoso
        ref={list}
        className="grow"
        tabIndex={-1}
        data={rows}
        context={{ profile, rest }}
        components={LIST_PARTS}
        fixedItemHeight={30}
        initialItemCount={firstRows}
        increaseViewportBy={120}
        rangeChanged={setRange}
        computeItemKey={(_, row) => (typeof row === 'string' ? row : `/${row.id}`)}
        itemContent={(_, row) =>
          typeof row === 'string' ? (
            <h3 className="session-age muted">{t(`sessions.ages.${row}`)}</h3>
          ) : (
            <SessionRow
              profile={profile}
              session={row}
              isTabStop={row === tabStop}
              onFocus={() => setFocused(row.id)}
              onKeyDown={(event) => move(event, row)}
              onAction={(action) => ask(action, row)}
            />
          )
        }
      />
      {ActionDialog && (
        <ActionDialog profile={asked.profile} session={asked.session} onClose={() => close(asked)} />
      )}
    </section>
  )
}
