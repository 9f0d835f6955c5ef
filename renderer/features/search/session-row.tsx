import { Ellipsis, FileJson, FileText, LoaderCircle, Pencil, Trash2 } from 'lucide-react'
import { useRef, useState, type KeyboardEvent } from 'react'
import { useThread } from '#renderer/features/sessions'
import { i18n, t, useApp, useIsDrawn } from '#renderer/lib'
import { IconButton, Menu, MenuItem, MenuSeparator, report } from '#renderer/ui'
import { EXPORT_FORMATS } from '#shared/search'
import { showListed, type ListedSession } from './listed-sessions.ts'
import { exportSession, useSearch } from './store.ts'

export type SessionAction = 'rename' | 'delete'

interface SessionRowProps {
  profile: string
  session: ListedSession
  /** Tab stops at one row only; the arrows lead to the others. */
  isTabStop: boolean
  onFocus(this: void): void
  onKeyDown(this: void, event: KeyboardEvent): void
  onAction(this: void, action: SessionAction): void
}

const FORMAT_ICONS = { markdown: FileText, json: FileJson }

export function SessionRow({ profile, session, isTabStop, onFocus, onKeyDown, onAction }: SessionRowProps) {
  const { id, title, updatedAt, isTheirs } = session
  const isChosen = useSearch(({ chosen }) => chosen === `hermes/${id}`)
  const isOpen = useApp(({ view, sessions }) =>
    isTheirs ? view === 'search' && isChosen : view === 'chat' && sessions[profile] === id,
  )
  const running = useThread(profile, id, (thread) => thread.running)
  const menuButton = useRef<HTMLButtonElement>(null)
  // The tooltip is built on hover, because formatting the first date is slow.
  const [isPointed, setIsPointed] = useState(false)
  const isDrawn = useIsDrawn()
  const tabIndex = isTabStop ? 0 : -1

  function onKey(event: KeyboardEvent) {
    if (isTheirs) onKeyDown(event)
    else if (event.key === 'F2') onAction('rename')
    else if (event.key === 'Delete' || event.key === 'Backspace') onAction('delete')
    else onKeyDown(event)
  }

  return (
    <div className="session-row">
      <button
        type="button"
        className="nav-item row"
        data-session={id}
        tabIndex={tabIndex}
        title={isPointed ? `${title}\n${new Date(updatedAt).toLocaleString(i18n.language)}` : undefined}
        aria-current={isOpen ? 'page' : undefined}
        aria-keyshortcuts={isTheirs ? undefined : 'F2 Delete'}
        onClick={() => showListed(profile, session)}
        onPointerEnter={() => setIsPointed(true)}
        onFocus={onFocus}
        onKeyDown={onKey}
        onContextMenu={(event) => {
          event.preventDefault()
          menuButton.current?.click()
        }}
      >
        <span className="grow clip">{title || t('chat.untitled')}</span>
        {isTheirs && <span className="muted small">{t('search.origins.hermes')}</span>}
        {running && <LoaderCircle className="spin" />}
      </button>
      {isDrawn && !isTheirs && (
        <Menu
          align="start"
          trigger={
            <IconButton
              ref={menuButton}
              className="session-menu"
              icon={Ellipsis}
              label={t('sessions.actions')}
              tabIndex={tabIndex}
            />
          }
        >
          <MenuItem icon={Pencil} aside={t('sessions.keys.rename')} onClick={() => onAction('rename')}>
            {t('sessions.rename')}
          </MenuItem>
          {EXPORT_FORMATS.map((format) => (
            <MenuItem
              key={format}
              icon={FORMAT_ICONS[format]}
              onClick={() => report(exportSession({ profile, sessionId: id, format }))}
            >
              {t(`sessions.exportAs.${format}`)}
            </MenuItem>
          ))}
          <MenuSeparator />
          <MenuItem icon={Trash2} danger aside={t('sessions.keys.delete')} onClick={() => onAction('delete')}>
            {t('sessions.delete')}
          </MenuItem>
        </Menu>
      )}
    </div>
  )
}
