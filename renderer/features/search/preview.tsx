import { FileText, Download, ArrowRight, ChevronDown, ChevronUp, MessageSquarePlus } from 'lucide-react'
import { useState } from 'react'
import { t, useAnswer } from '#renderer/lib'
import { Button, IconButton, Markdown, Menu, MenuItem, report, Time, Unloaded } from '#renderer/ui'
import { EXPORT_FORMATS, type Hit, type PassageLine } from '#shared/search'
import { MarkedText } from './marked-text.tsx'
import { exportSession } from './store.ts'

const WINDOW = 15

interface PreviewProps {
  profile: string
  hit: Hit
  /** The query that found it. */
  text: string
  busy: boolean
  onOpen(this: void): void
}

const bringIntoView = (line: HTMLElement | null) =>
  (line?.querySelector('mark') ?? line)?.scrollIntoView({ block: 'center' })

export function Preview({ profile, hit, text, busy, onOpen }: PreviewProps) {
  const { id: sessionId, origin, title, model, source } = hit.conversation
  const [window, setWindow] = useState(WINDOW)

  const around = hit.messageId
  const widen = () => setWindow(2 * window)

  // Not through useRemote, which would keep a text after it is erased.
  const input = { profile, sessionId, origin, text, around, window }
  const { value: passage, problem } = useAnswer('search.preview', input)

  const facts = [
    t(`search.origins.${origin}`),
    // Hermes has sources of its own, which keep their names.
    source && t(`search.sources.${source}`, { defaultValue: source }),
    model,
    hit.isNear && t('search.near'),
    hit.matches > 0 && t('search.matches', { count: hit.matches }),
  ]
  return (
    <section aria-label={t('search.preview')}>
      <div className="toolbar">
        <h2 className="grow clip">{title || t('chat.untitled')}</h2>
        <Menu trigger={<IconButton icon={Download} label={t('chat.export')} />}>
          {EXPORT_FORMATS.map((format) => (
            <MenuItem
              key={format}
              icon={FileText}
              onClick={() => report(exportSession({ profile, sessionId, origin, format }))}
            >
              {t(`sessions.exportAs.${format}`)}
            </MenuItem>
          ))}
        </Menu>
        <Button
          tone="primary"
          icon={origin === 'hermes' ? MessageSquarePlus : ArrowRight}
          title={origin === 'hermes' ? t('search.continueHint') : undefined}
          shortcut="↵"
          busy={busy}
          onClick={onOpen}
        >
          {t(origin === 'hermes' ? 'search.continue' : 'search.open')}
        </Button>
      </div>
      <p className="search-count muted small clip">{facts.filter(Boolean).join(' · ')}</p>
      {!passage && <Unloaded problem={problem} />}
      {passage && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
        <section className="scroll search-lines" tabIndex={0} aria-label={t('search.messages')}>
          {passage.before > 0 && (
            <Button tone="quiet" icon={ChevronUp} onClick={widen}>
              {t('search.earlier', { count: passage.before })}
            </Button>
          )}
          {passage.lines.map((line) => (
            <Line key={line.id} line={line} isMatch={line.id === around} />
          ))}
          {passage.after > 0 && (
            <Button tone="quiet" icon={ChevronDown} onClick={widen}>
              {t('search.later', { count: passage.after })}
            </Button>
          )}
        </section>
      )}
    </section>
  )
}

function Line({ line, isMatch }: { line: PassageLine; isMatch: boolean }) {
  const isAside = line.role === 'tool' || line.role === 'note'
  return (
    <article className="search-line" data-match={isMatch} ref={isMatch ? bringIntoView : undefined}>
      <header className="row small">
        <strong>{t(`search.roles.${line.role}`)}</strong>
        {line.tool && <code className="muted clip">{line.tool}</code>}
        <span className="muted search-when">
          <Time at={line.at} />
        </span>
      </header>
      {line.isAnswer && line.marks.length === 0 ? (
        <Markdown text={line.text} />
      ) : (
        <p className={isAside && line.marks.length === 0 ? 'muted small clamp' : 'verbatim'} dir="auto">
          <MarkedText marked={line} />
        </p>
      )}
    </article>
  )
}
