import { Ellipsis, FileJson, FileText, LoaderCircle, Pencil, Trash2 } from 'lucide-react'
import { useRef, useState, type KeyboardEvent } from 'react'
import { useThread } from '#renderer/features/sessions'
import { call, i18n, showSession, t, useApp, useIsDrawn } from '#renderer/lib'
import { IconButton, Menu, MenuItem, MenuSeparator, report, toast } from '#renderer/ui'
import type { SessionSummary } from '#shared/chat'
import { EXPORT_FORMATS, type ExportFormat } from '#shared/search'

export type SessionAction = 'rename' | 'delete'

interface SessionRowProps {
  profile: string
  session: SessionSummary
  /** Tab stops at one row only; the arrows lead to the others. */
  isTabStop: boolean
  onFocus(this: void): void
  onKeyDown(this: void, event: KeyboardEvent): void
  onAction(this: void, action: SessionAction): void
}

const FORMAT_ICONS = { markdown: FileText, json: FileJson }

export function SessionRow({ profile, session, isTabStop, onFocus, onKeyDown, onAction }: SessionRowProps) {
  const { id, title, updatedAt } = session
  const isOpen = useApp(({ view, sessions }) => view === 'chat' && sessions[profile] === id)
  const running = useThread(profile, id, (thread) => thread.running)
  const menuButton = useRef<HTMLButtonElement>(null)
  // The tooltip is built on hover, because formatting the first date is slow.
  const [isPointed, setIsPointed] = useState(false)
  const isDrawn = useIsDrawn()
  const tabIndex = isTabStop ? 0 : -1

  async function exportAs(format: ExportFormat) {
    const name = await call('sessions.export', { profile, sessionId: id, format })
    if (name) toast(t('sessions.exported', { name }))
  }

  function onKey(event: KeyboardEvent) {
    if (event.key === 'F2') onAction('rename')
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
        aria-keyshortcuts="F2 Delete"
        onClick={() => showSession(profile, id)}
        onPointerEnter={() => setIsPointed(true)}
        onFocus={onFocus}
        onKeyDown={onKey}
        onContextMenu={(event) => {
          event.preventDefault()
          menuButton.current?.click()
        }}
      >
        <span className="grow clip">{title || t('chat.untitled')}</span>
        {running && <LoaderCircle className="spin" />}
      </button>
      {isDrawn && (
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
            <MenuItem key={format} icon={FORMAT_ICONS[format]} onClick={() => report(exportAs(format))}>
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
