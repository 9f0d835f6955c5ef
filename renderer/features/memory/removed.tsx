import { ArchiveRestore, Eraser, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { offerUndo } from '#renderer/features/approvals'
import { askToErase, t, useRemote } from '#renderer/lib'
import { Button, Empty, SearchField, Time, Unloaded, useSave, VisibleText } from '#renderer/ui'
import { matchesQuery } from '#shared/lib'
import { TARGET_NAMES } from '#shared/memory'
import type { RemovedEntry } from '#shared/memory-editor'
import { saveEdit } from './actions.ts'

export function Removed({ profile }: { profile: string }) {
  const { value: all, problem } = useRemote('memory.removed', { profile })
  const [query, setQuery] = useState('')
  if (!all) return <Unloaded problem={problem} />
  if (all.length === 0)
    return <Empty icon={Trash2} title={t('removed.emptyTitle')} text={t('removed.emptyText')} />

  const found = all.filter(({ text }) => matchesQuery(text, query))
  return (
    <>
      <div className="toolbar">
        <SearchField label={t('removed.search')} value={query} onChange={setQuery} />
      </div>
      {found.length === 0 ? (
        <Empty icon={Trash2} title={t('common.noMatch')} />
      ) : (
        <Virtuoso
          className="grow"
          data={found}
          computeItemKey={(_, { text }) => text}
          itemContent={(_, entry) => <Row profile={profile} entry={entry} />}
        />
      )}
    </>
  )
}

function Row({ profile, entry: { text, target, actor, at } }: { profile: string; entry: RemovedEntry }) {
  const file = TARGET_NAMES[target]
  const { save, feedback, busy } = useSave((saved) =>
    offerUndo(profile, saved, t('removed.restored', { file })),
  )
  return (
    <div className="list-row">
      <div className="grow stack">
        <div>
          <p className="verbatim">
            <VisibleText text={text} />
          </p>
          <p className="muted small">
            {file} · {t(`actors.${actor}`)} · <Time at={at} />
          </p>
        </div>
        {feedback()}
      </div>
      <Button
        icon={ArchiveRestore}
        busy={busy}
        onClick={() =>
          save((acknowledged) => saveEdit({ profile, target }, { action: 'add', text }, acknowledged))
        }
      >
        {t('removed.restore')}
      </Button>
      <Button tone="quiet" icon={Eraser} onClick={() => askToErase(profile, text)}>
        {t('erase.open')}
      </Button>
    </div>
  )
}
