import {
  ArrowDown,
  ArrowRightLeft,
  ArrowUp,
  Ellipsis,
  Eraser,
  GripVertical,
  Pencil,
  Split,
  StickyNote,
  Trash2,
} from 'lucide-react'
import { offerUndo } from '#renderer/features/approvals'
import { askToErase, t } from '#renderer/lib'
import { IconButton, Menu, MenuItem, MenuSeparator, report, VisibleText } from '#renderer/ui'
import type { Finding } from '#shared/changes'
import { countChars } from '#shared/lib'
import { MEMORY_FILE_NAMES, proposeSplit } from '#shared/memory'
import type { Hint } from '#shared/memory-editor'
import { saveEdit } from './actions.ts'
import { EntryRemarks } from './entry-remarks.tsx'
import { openDialog, setEntryDraft, type FileRef } from './store.ts'

interface EntryCardProps {
  at: FileRef
  entry: string
  entries: string[]
  hints: Hint[]
  /** Why the scan keeps it out of sessions. */
  findings: Finding[]
  onMove(this: void, by: number): void
}

export function EntryCard({ at, entry, entries, hints, findings, onMove }: EntryCardProps) {
  const otherFile = MEMORY_FILE_NAMES[at.target === 'memory' ? 'user' : 'memory']
  const edit = () => setEntryDraft(at, entry, { id: crypto.randomUUID(), entry, text: entry, seen: entries })
  const act = (action: 'move' | 'remove', done: string) =>
    report(saveEdit(at, { action, entry }).then((saved) => offerUndo(at.profile, saved, done)))

  return (
    <>
      <button
        type="button"
        className="entry-grip"
        draggable
        aria-label={t('memory.reorder')}
        title={t('memory.reorder')}
        onKeyDown={(event) => {
          const by = { ArrowUp: -1, ArrowDown: 1 }[event.key]
          if (!by) return
          event.preventDefault()
          onMove(by)
        }}
      >
        <GripVertical />
      </button>
      <div className="entry-body stack" onDoubleClick={edit}>
        <p className="verbatim">
          <VisibleText text={entry} />
        </p>
        <EntryRemarks profile={at.profile} entry={entry} findings={findings} hints={hints} />
        {proposeSplit(entry) && (
          <p className="hint">
            <Split className="muted" />
            <button
              type="button"
              className="link"
              onClick={() => openDialog({ kind: 'split', ...at, entry, entries })}
            >
              {t('memory.splitOffer')}
            </button>
          </p>
        )}
      </div>
      <div className="entry-tools row">
        <span className="entry-size muted small figures">
          {t('common.number', { value: countChars(entry) })}
        </span>
        <IconButton icon={Pencil} label={t('common.edit')} onClick={edit} />
        <Menu trigger={<IconButton icon={Ellipsis} label={t('memory.entryMenu')} />}>
          <MenuItem icon={ArrowUp} disabled={entry === entries[0]} onClick={() => onMove(-1)}>
            {t('memory.moveUp')}
          </MenuItem>
          <MenuItem icon={ArrowDown} disabled={entry === entries.at(-1)} onClick={() => onMove(1)}>
            {t('memory.moveDown')}
          </MenuItem>
          <MenuItem icon={ArrowRightLeft} onClick={() => act('move', t('memory.moved', { file: otherFile }))}>
            {t('memory.moveTo', { file: otherFile })}
          </MenuItem>
          <MenuItem
            icon={StickyNote}
            onClick={() =>
              report(
                saveEdit(at, { action: 'move', entry, to: 'notes' }).then((saved) =>
                  offerUndo(at.profile, saved, t('noted.movedIn')),
                ),
              )
            }
          >
            {t('noted.moveIn')}
          </MenuItem>
          <MenuSeparator />
          <MenuItem icon={Trash2} onClick={() => act('remove', t('memory.deleted'))}>
            {t('common.delete')}
          </MenuItem>
          <MenuItem icon={Eraser} danger onClick={() => askToErase(at.profile, entry)}>
            {t('erase.open')}
          </MenuItem>
        </Menu>
      </div>
    </>
  )
}
