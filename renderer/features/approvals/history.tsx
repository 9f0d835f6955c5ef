import { History as HistoryIcon, MessageSquare, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { say, showCause, t, useAction, useRemote, type Remote } from '#renderer/lib'
import {
  Button,
  Empty,
  FileDiffView,
  LayoutChoice,
  ProblemNotice,
  SearchField,
  Time,
  Unloaded,
  useListCursor,
} from '#renderer/ui'
import type { HistoryEntry, Subsystem } from '#shared/changes'
import { matchesQuery } from '#shared/lib'
import { undoChange } from './undo.ts'

export function History({ profile, subsystem }: { profile: string; subsystem: Subsystem }) {
  return <HistoryOf profile={profile} changes={useRemote('history.list', { profile, subsystem })} />
}

export function HistoryOf({ profile, changes }: { profile: string; changes: Remote<HistoryEntry[]> }) {
  const { value: all, problem } = changes
  const [query, setQuery] = useState('')
  const [chosenId, setChosenId] = useState<number>()
  const entries = (query ? all?.filter(({ summary }) => matchesQuery(say(summary), query)) : all) ?? []
  const chosen = entries.find(({ id }) => id === chosenId) ?? entries[0]
  const { list, onKeyDown } = useListCursor(entries, chosen ? entries.indexOf(chosen) : 0, ({ id }) =>
    setChosenId(id),
  )

  if (!all) return <Unloaded problem={problem} />
  if (all.length === 0)
    return <Empty icon={HistoryIcon} title={t('history.emptyTitle')} text={t('history.emptyText')} />
  return (
    <div className="split">
      <div>
        <div className="toolbar">
          <SearchField label={t('history.search')} value={query} onChange={setQuery} onKeyDown={onKeyDown} />
        </div>
        <Virtuoso
          ref={list}
          className="grow"
          onKeyDown={onKeyDown}
          data={entries}
          computeItemKey={(_, { id }) => id}
          itemContent={(_, entry) => (
            <button
              type="button"
              className="list-row"
              tabIndex={-1}
              data-current={entry === chosen}
              onClick={() => setChosenId(entry.id)}
            >
              <span className="grow lines">
                <span className="clip">{say(entry.summary)}</span>
                <Byline entry={entry} />
              </span>
              {entry.undone && <span className="badge">{t('history.undone')}</span>}
            </button>
          )}
        />
      </div>
      {chosen ? (
        <Change key={chosen.id} profile={profile} entry={chosen} />
      ) : (
        <Empty icon={HistoryIcon} title={t('common.noMatch')} />
      )}
    </div>
  )
}

function Byline({ entry: { actor, approved, at } }: { entry: HistoryEntry }) {
  const who = t(`actors.${actor}`)
  return (
    <span className="muted small clip">
      {approved ? t('history.approved', { who }) : who} · <Time at={at} />
    </span>
  )
}

function Change({ profile, entry }: { profile: string; entry: HistoryEntry }) {
  const { id, cause, undone } = entry
  const { value: files, problem } = useRemote('history.diff', { profile, id })
  const undo = useAction()
  return (
    <section aria-label={t('history.change')}>
      <div className="toolbar wrap">
        <Button
          icon={Undo2}
          busy={undo.busy}
          disabled={undone}
          onClick={() => undo.run(() => undoChange(profile, id))}
        >
          {t('history.undoThis')}
        </Button>
        {cause && (
          <Button tone="quiet" icon={MessageSquare} onClick={() => showCause(profile, cause)}>
            {t('common.showMessage')}
          </Button>
        )}
        <span className="grow" />
        <LayoutChoice />
      </div>
      <div className="scroll padded stack">
        <div className="lines">
          <h2 className="clamp">{say(entry.summary)}</h2>
          <Byline entry={entry} />
        </div>
        <ProblemNotice problem={undo.problem ?? problem} />
        {files?.map((file) => (
          <FileDiffView key={file.path} file={file} />
        ))}
      </div>
    </section>
  )
}
