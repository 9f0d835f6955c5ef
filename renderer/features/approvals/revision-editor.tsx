import { Check } from 'lucide-react'
import { useDeferredValue, useMemo } from 'react'
import { call, focusAtEnd, MOD, t } from '#renderer/lib'
import { Button, DraftBox, FileDiffView, firstClick, GaugeChange, Notice, useSave } from '#renderer/ui'
import type { FileDiff, PendingItem, Preview } from '#shared/changes'
import { countEntries, entriesNotIn, MEMORY_FILE_NAMES, parseEntries, serializeEntries } from '#shared/memory'
import { confirmApproval } from './actions.ts'
import { CheckNotice, failedCheck } from './check-mark.tsx'
import { editKey, type Draft } from './drafts.ts'
import { Findings, PendingHeading } from './pending-body.tsx'
import { refOf } from './store.ts'

interface RevisionProps {
  item: PendingItem
  draft: Draft
  latest?: Preview
  /** Without a draft, the editor closes. */
  onChange(this: void, draft?: Draft): void
}

/** What can be edited in a file: each entry that a memory file would gain, or the whole of a text. */
export function proposedTexts({ kind, before, after }: FileDiff): string[] {
  if (kind === 'opaque' || after === null) return []
  return kind === 'memory' ? entriesNotIn(parseEntries(after), parseEntries(before ?? '')) : [after]
}

function revisedFile(file: FileDiff, index: number, edits: Draft['edits']): FileDiff {
  const edited = (text: string) => edits[editKey(index, text)] ?? text
  if (file.kind === 'opaque' || file.after === null) return file
  const after =
    file.kind === 'memory'
      ? serializeEntries(parseEntries(serializeEntries(parseEntries(file.after).map(edited))))
      : edited(file.after)
  return { ...file, after }
}

/** Edit, then approve. The diff below the fields is the edited result, which is what gets applied. */
export function RevisionEditor({ item, draft, latest, onChange }: RevisionProps) {
  const { preview: begun, edits } = draft
  const onClose = () => onChange()
  // The edits carry over to a newer state of the disk for as long as the same texts are proposed.
  const proposal = (preview: Preview) => JSON.stringify(preview.files.map(proposedTexts))
  const preview = latest && proposal(latest) === proposal(begun) ? latest : begun
  const files = useMemo(
    () => preview.files.map((file, index) => revisedFile(file, index, edits)),
    [preview, edits],
  )
  const shown = useDeferredValue(files)

  const { save, feedback, reset, busy } = useSave((saved) => {
    confirmApproval(item.profile, saved)
    onClose()
  })
  const failed = failedCheck(item)
  const isOutdated = preview !== latest
  const texts = files.map(({ after }, index) =>
    after === null || after === preview.files[index]?.after ? true : after,
  )
  const submit = () =>
    save((acknowledged) =>
      call('inbox.approveRevised', { ...refOf(item), basis: preview.basis, files: texts, acknowledged }),
    )
  const fields = preview.files.flatMap((file, index) =>
    proposedTexts(file).map((text) => ({ file, text, key: editKey(index, text) })),
  )

  return (
    <>
      <div className="toolbar">
        <Button
          tone="primary"
          icon={Check}
          busy={busy}
          shortcut={failed ? undefined : `${MOD}↵`}
          disabled={isOutdated}
          onClick={firstClick(submit)}
        >
          {t(failed ? 'checks.mark.saveAnyway' : 'approvals.approveEdited')}
        </Button>
        <Button tone="quiet" onClick={onClose}>
          {t('common.cancel')}
        </Button>
      </div>
      <div className="scroll padded stack">
        <PendingHeading item={item} />
        {failed && <CheckNotice check={item.check} />}
        {isOutdated && !busy && <Notice tone="warn">{t('approvals.editOutdated')}</Notice>}
        {feedback()}
        {fields.map(({ file, text, key }, index) => (
          <div key={index} className="field">
            <span className="section-label">{file.label}</span>
            <DraftBox
              ref={index === 0 ? focusAtEnd : undefined}
              className={file.kind === 'text' ? 'mono revision-text' : undefined}
              label={t('approvals.editLabel', { file: file.label })}
              value={edits[key] ?? text}
              // The editor closes on approval, so text typed during the save would be lost.
              readOnly={busy}
              onChange={(typed) => {
                onChange({ ...draft, edits: { ...edits, [key]: typed } })
                reset()
              }}
              onSubmit={() => failed || submit()}
              onKeyUp={(event) => event.key === 'Escape' && Object.keys(edits).length === 0 && onClose()}
            />
          </div>
        ))}
        {preview.findings.length > 0 && (
          <Findings findings={preview.findings} tone="warn" lead={t('approvals.scanFound')} />
        )}
        {shown.map((file) => (
          <FileDiffView key={file.path} file={file} />
        ))}
        {preview.usage.map((usage) => {
          const file = files.find(({ label }) => label === MEMORY_FILE_NAMES[usage.target])
          return (
            file && (
              <GaugeChange
                key={usage.target}
                usage={{ ...usage, after: countEntries(parseEntries(file.after ?? '')) }}
              />
            )
          )
        })}
      </div>
    </>
  )
}
