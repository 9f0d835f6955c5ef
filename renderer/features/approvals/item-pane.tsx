import { Check, MessageSquare, Pencil, TriangleAlert, X } from 'lucide-react'
import { call, showCause, t, useRemote, type Action } from '#renderer/lib'
import { Button, firstClick, LayoutChoice, Notice, ProblemNotice, Unloaded, useSave } from '#renderer/ui'
import { pendingKey, type PendingDetail, type PendingItem } from '#shared/changes'
import { approveItems, confirmApproval, rejectItems } from './actions.ts'
import { failedCheck } from './check-mark.tsx'
import { editKey, keepDeclined, keepDraft, useApprovalDrafts } from './drafts.ts'
import { useHunks } from './hunks.ts'
import { PendingBody, PendingHeading } from './pending-body.tsx'
import { proposedTexts, RevisionEditor } from './revision-editor.tsx'
import { refOf } from './store.ts'
import { useDecision } from './use-decision.ts'
import { useShortcuts } from './use-shortcuts.ts'

export function ItemPane({ item }: { item: PendingItem }) {
  const { value: detail, problem } = useRemote('inbox.detail', refOf(item))
  const draft = useApprovalDrafts(({ drafts }) => drafts[pendingKey(item)])
  // Kept here because `Review` remounts when the disk changes, which would lose the error of a failed approval.
  const deciding = useDecision()
  return (
    <section aria-label={t('approvals.detail')}>
      {draft ? (
        <RevisionEditor
          item={item}
          draft={draft}
          latest={detail?.preview}
          onChange={(changed) => keepDraft(pendingKey(item), changed)}
        />
      ) : detail ? (
        <Review key={detail.preview?.basis} detail={detail} deciding={deciding} />
      ) : (
        <Unloaded problem={problem?.code === 'pendingGone' ? undefined : problem} />
      )}
    </section>
  )
}

function Review({ detail, deciding }: { detail: PendingDetail; deciding: Action }) {
  const { preview, cause, profile, state } = detail
  const { choiceFor, texts, isPartial, isNone, isOutdated } = useHunks(detail)
  const partial = useSave((saved) => confirmApproval(profile, saved))

  const approve = () =>
    isPartial && preview
      ? partial.save((acknowledged) =>
          call('inbox.approveRevised', {
            ...refOf(detail),
            basis: preview.basis,
            files: texts,
            acknowledged,
          }),
        )
      : deciding.run(() => {
          // The whole write is on screen and ticked, so an outdated choice no longer holds it back.
          keepDeclined(pendingKey(detail), undefined)
          return approveItems([detail])
        })
  const reject = () => deciding.run(() => rejectItems([detail]))
  const isEditable = preview?.files.some((file) => proposedTexts(file).length > 0)
  // The edit starts from the hunks that were chosen.
  const edit = () => {
    if (!preview) return
    const chosen = preview.files.flatMap(({ after }, index) => {
      const text = texts[index]
      return typeof text === 'string' ? [[editKey(index, after ?? ''), text] as const] : []
    })
    keepDraft(pendingKey(detail), { preview, edits: Object.fromEntries(chosen) })
  }
  const canApprove = state === 'ready' && !isNone
  const failed = failedCheck(detail)
  useShortcuts({ a: canApprove && !failed && approve, r: reject, e: isEditable && edit })

  return (
    <>
      <div className="toolbar wrap">
        <Button
          tone={failed ? undefined : 'primary'}
          icon={failed ? TriangleAlert : Check}
          shortcut={failed ? undefined : 'A'}
          busy={deciding.busy || partial.busy}
          disabled={!canApprove}
          onClick={firstClick(approve)}
        >
          {t(failed ? 'checks.mark.saveAnyway' : isPartial ? 'approvals.approveChosen' : 'approvals.approve')}
        </Button>
        <Button icon={X} shortcut="R" onClick={firstClick(reject)}>
          {t('approvals.reject')}
        </Button>
        <Button icon={Pencil} shortcut="E" disabled={!isEditable} onClick={edit}>
          {t('common.edit')}
        </Button>
        <span className="grow" />
        <LayoutChoice />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="scroll padded stack" tabIndex={0}>
        <PendingHeading item={detail} />
        <ProblemNotice problem={deciding.problem} />
        {partial.feedback()}
        {isOutdated && state === 'ready' && <Notice tone="warn">{t('approvals.choiceOutdated')}</Notice>}
        <PendingBody detail={detail} choiceFor={choiceFor} />
        {cause && (
          <button type="button" className="link row small" onClick={() => showCause(profile, cause)}>
            <MessageSquare />
            {t('common.showMessage')}
          </button>
        )}
      </div>
    </>
  )
}
