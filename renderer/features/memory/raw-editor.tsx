import { Check } from 'lucide-react'
import { focusAtEnd, MOD, t } from '#renderer/lib'
import { Button, DraftBox, FileDiffView, Notice, useSave } from '#renderer/ui'
import { MEMORY_FILE_NAMES, parseEntries, serializeEntries } from '#shared/memory'
import { saveEdit } from './actions.ts'
import { changeDrafts, settleRawDraft, type Drafts, type FileRef } from './store.ts'

interface RawEditorProps {
  at: FileRef
  raw: NonNullable<Drafts['raw']>
  entries: string[]
}

export function RawEditor({ at, raw, entries }: RawEditorProps) {
  const label = MEMORY_FILE_NAMES[at.target]
  const close = () => changeDrafts(at, () => ({ raw: undefined }))
  const { save, feedback, reset, busy, problem } = useSave(() => settleRawDraft(at, raw.text))
  const saveOver = (base: string[]) =>
    save((acknowledged) => saveEdit(at, { action: 'rewrite', base, text: raw.text }, acknowledged))
  const [before, after] = [serializeEntries(raw.base), serializeEntries(entries)]
  const collides = problem?.code === 'entryChanged' || problem?.code === 'orderChanged'

  return (
    <div className="entry-editor stack">
      <DraftBox
        ref={focusAtEnd}
        className="raw-text mono"
        label={t('memory.rawLabel', { file: label })}
        value={raw.text}
        onChange={(text) => {
          changeDrafts(at, () => ({ raw: { ...raw, text } }))
          reset()
        }}
        onSubmit={() => saveOver(raw.base)}
      />
      <p className="muted small">{t('memory.rawHint', { count: parseEntries(raw.text).length })}</p>
      {feedback(collides && <Button onClick={() => saveOver(entries)}>{t('memory.overwrite')}</Button>)}
      {before !== after && !busy && (
        <>
          {!collides && <Notice>{t('memory.rawMoved')}</Notice>}
          <FileDiffView
            file={{ kind: 'memory', label: t('memory.changedOnDisk'), path: '', before, after }}
          />
        </>
      )}
      <div className="row">
        <Button
          tone="primary"
          shortcut={`${MOD}↵`}
          icon={Check}
          busy={busy}
          onClick={() => saveOver(raw.base)}
        >
          {t('common.save')}
        </Button>
        <Button tone="quiet" onClick={close}>
          {t('common.cancel')}
        </Button>
      </div>
    </div>
  )
}
