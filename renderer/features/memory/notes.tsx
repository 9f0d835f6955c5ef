import { ArrowRightLeft, Ellipsis, Eraser, Import, Pencil, Plus, StickyNote, Trash2 } from 'lucide-react'
import { useDeferredValue, useMemo, useState } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { offerUndo } from '#renderer/features/approvals'
import { askToErase, showSession, t, useRemote } from '#renderer/lib'
import {
  Button,
  Empty,
  Gauge,
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
  Notice,
  report,
  SearchField,
  Time,
  Unloaded,
  usePlainSettings,
  VisibleText,
  Warnings,
} from '#renderer/ui'
import { MEMORY_FILE_NAMES, MEMORY_TARGETS } from '#shared/memory'
import type { Hint, ListedNote, MemoryEdit } from '#shared/memory-editor'
import { finder } from '#shared/ranking'
import { saveEdit } from './actions.ts'
import { EntryRemarks } from './entry-remarks.tsx'
import { openDialog } from './store.ts'

const EVERYWHERE = '\n'

export function Notes({ profile }: { profile: string }) {
  const { value: list, problem } = useRemote('memory.notes', { profile })
  const allHints = useRemote('memory.noteHints', { profile }).value
  const files = useRemote('memory.files', { profile }).value
  const recallIsOn = usePlainSettings(profile)?.['talaria.auto_recall']
  const [query, setQuery] = useState('')
  const [chosen, setChosen] = useState('')
  const typed = useDeferredValue(query)
  const notes = list?.notes
  const find = useMemo(() => finder(notes ?? [], ({ text }) => ({ name: '', text })), [notes])
  const folders = useMemo(
    () => [...new Set(notes?.flatMap(({ folder }) => folder ?? []))].toSorted(),
    [notes],
  )
  const hints = useMemo(() => Map.groupBy(allHints ?? [], ({ entry }) => entry), [allHints])
  const place = folders.length > 0 && [EVERYWHERE, ...folders].includes(chosen) ? chosen : ''
  const found = useMemo(
    () => find(typed).filter(({ folder = EVERYWHERE }) => !place || folder === place),
    [find, typed, place],
  )
  if (!list) return <Unloaded problem={problem} />

  return (
    <>
      <div className="note-gauges">
        {files && MEMORY_TARGETS.map((target) => <Gauge key={target} {...files[target]} titled />)}
        <p className="muted small">{t('noted.total', { count: list.notes.length })}</p>
      </div>
      <div className="toolbar wrap">
        <SearchField label={t('noted.search')} value={query} onChange={setQuery} />
        {folders.length > 0 && (
          <select
            className="input note-folders"
            aria-label={t('noted.folder')}
            value={place}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">{t('noted.allFolders')}</option>
            <option value={EVERYWHERE}>{t('noted.everywhere')}</option>
            {folders.map((folder) => (
              <option key={folder}>{folder}</option>
            ))}
          </select>
        )}
        <Button icon={Import} onClick={() => openDialog({ kind: 'import', profile })}>
          {t('noted.import')}
        </Button>
        <Button tone="primary" icon={Plus} onClick={() => openDialog({ kind: 'note', profile })}>
          {t('noted.add')}
        </Button>
      </div>
      <div className="banners stack">
        <Warnings problems={list.problems} />
        {(!list.enabled || recallIsOn === false) && (
          <Notice tone="warn">{t(list.enabled ? 'noted.recallOff' : 'noted.memoryOff')}</Notice>
        )}
      </div>
      {found.length === 0 ? (
        <Empty
          icon={StickyNote}
          title={t(list.notes.length === 0 ? 'noted.emptyTitle' : 'common.noMatch')}
          text={list.notes.length === 0 ? t('noted.emptyText') : undefined}
        />
      ) : (
        <Virtuoso
          className="grow"
          data={found}
          computeItemKey={(_, { id }) => id}
          itemContent={(_, note) => (
            <NoteRow profile={profile} note={note} hints={hints.get(note.entry) ?? []} />
          )}
        />
      )}
    </>
  )
}

function NoteRow({ profile, note, hints }: { profile: string; note: ListedNote; hints: Hint[] }) {
  const { entry, text, folder, recalled, findings = [] } = note
  const edit = () => openDialog({ kind: 'note', profile, entry })
  const act = (change: MemoryEdit, done: string) =>
    report(saveEdit({ profile, target: 'notes' }, change).then((saved) => offerUndo(profile, saved, done)))
  return (
    <article className="list-row note">
      <div className="grow stack">
        <p className="verbatim">
          <VisibleText text={text} />
        </p>
        <EntryRemarks profile={profile} entry={entry} findings={findings} hints={hints} />
        <p className="muted small clip">
          {folder ?? t('noted.everywhere')} ·{' '}
          {recalled ? (
            <>
              {t('noted.lastRecalled')} <Time at={recalled.at} />
            </>
          ) : (
            t('noted.neverRecalled')
          )}
          {recalled?.sessionId && (
            <>
              {' · '}
              <button type="button" className="link" onClick={() => showSession(profile, recalled.sessionId)}>
                {t('noted.openChat')}
              </button>
            </>
          )}
        </p>
      </div>
      <IconButton icon={Pencil} label={t('common.edit')} onClick={edit} />
      <Menu trigger={<IconButton icon={Ellipsis} label={t('memory.entryMenu')} />}>
        {MEMORY_TARGETS.map((to) => (
          <MenuItem
            key={to}
            icon={ArrowRightLeft}
            onClick={() =>
              act({ action: 'move', entry, to }, t('memory.moved', { file: MEMORY_FILE_NAMES[to] }))
            }
          >
            {t('memory.moveTo', { file: MEMORY_FILE_NAMES[to] })}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={Trash2} onClick={() => act({ action: 'remove', entry }, t('memory.deleted'))}>
          {t('common.delete')}
        </MenuItem>
        <MenuItem icon={Eraser} danger onClick={() => askToErase(profile, text)}>
          {t('erase.open')}
        </MenuItem>
      </Menu>
    </article>
  )
}
