import { Ellipsis, FileText, FolderOpen, SlidersHorizontal, WandSparkles } from 'lucide-react'
import { useState } from 'react'
import { call, t, useAction } from '#renderer/lib'
import {
  Button,
  Gauge,
  IconButton,
  Menu,
  MenuItem,
  Notice,
  ProblemNotice,
  report,
  saveSettings,
} from '#renderer/ui'
import { MEMORY_FILE_NAMES, MEMORY_KEYS, serializeEntries } from '#shared/memory'
import type { Hint, MemoryOverview } from '#shared/memory-editor'
import { makeRoom } from './actions.ts'
import { AddEntry } from './entry-editors.tsx'
import { EntryList } from './entry-list.tsx'
import { HeldFacts } from './held-facts.tsx'
import { RawEditor } from './raw-editor.tsx'
import { changeDrafts, openDialog, useDrafts, withDrafts, type FileRef } from './store.ts'

interface FileColumnProps {
  at: FileRef
  overview: MemoryOverview
  hints: Hint[]
}

export function FileColumn({ at, overview, hints }: FileColumnProps) {
  const { profile, target } = at
  const { entries, chars, limit, enabled, problem, warning } = overview.files[target]
  const held = overview.held.filter((fact) => fact.target === target)
  const drafts = useDrafts(at)
  const [pointed, setPointed] = useState<string>()
  const room = useAction()
  const name = MEMORY_FILE_NAMES[target]

  const convert = (
    <Button onClick={() => openDialog({ kind: 'convert', ...at })}>{t('memory.convert')}</Button>
  )
  const makeRoomButton = (tone?: 'quiet') => (
    <Button
      tone={tone}
      icon={WandSparkles}
      busy={room.busy}
      title={t('memory.makeRoomHint')}
      onClick={() => room.run(() => makeRoom(at))}
    >
      {t('memory.makeRoom')}
    </Button>
  )

  return (
    <section className="memory-file stack" aria-label={name}>
      <header className="stack">
        <div className="row">
          <div className="grow">
            <h2>{name}</h2>
            <p className="muted small clip">{t(`memory.about.${target}`)}</p>
          </div>
          {chars > limit / 2 && held.length === 0 && makeRoomButton('quiet')}
          <Menu trigger={<IconButton icon={Ellipsis} label={t('memory.fileMenu', { file: name })} />}>
            <MenuItem
              icon={FileText}
              disabled={Boolean(problem ?? drafts.raw)}
              onClick={() =>
                changeDrafts(at, () => ({ raw: { base: entries, text: serializeEntries(entries) } }))
              }
            >
              {t('memory.editAsText')}
            </MenuItem>
            <MenuItem icon={SlidersHorizontal} onClick={() => openDialog({ kind: 'configure', ...at })}>
              {t('memory.configure')}
            </MenuItem>
            <MenuItem icon={FolderOpen} onClick={() => report(call('app.reveal', { profile, what: target }))}>
              {t('common.reveal')}
            </MenuItem>
          </Menu>
        </div>
        {!problem && (
          <Gauge
            target={target}
            entries={withDrafts(entries, drafts)}
            saved={entries}
            limit={limit}
            pointed={pointed}
          />
        )}
      </header>

      <ProblemNotice problem={problem} actions={problem?.code === 'legacyEncoding' && convert} />
      <ProblemNotice problem={warning} tone="warn" actions={convert} />
      <ProblemNotice problem={room.problem} />
      {!enabled && (
        <Notice
          actions={
            <Button
              onClick={() =>
                report(saveSettings(at.profile, { [`memory.${MEMORY_KEYS[at.target].enabled}`]: true }))
              }
            >
              {t('memory.turnOn')}
            </Button>
          }
        >
          {t('memory.isOff', { file: name })}
        </Notice>
      )}

      {held.length > 0 && (
        <HeldFacts at={at} facts={held} file={overview.files[target]} makeRoom={makeRoomButton()} />
      )}
      {drafts.raw && <RawEditor at={at} raw={drafts.raw} entries={entries} />}
      {!drafts.raw && !problem && (
        <>
          <EntryList
            at={at}
            entries={entries}
            hints={hints}
            withheld={overview.withheld}
            onPoint={setPointed}
          />
          <AddEntry at={at} />
        </>
      )}
    </section>
  )
}
