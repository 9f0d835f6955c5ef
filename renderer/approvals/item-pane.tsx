import { Check, MessageSquare, Pencil, X } from 'lucide-react'
import { useMemo, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { PendingDetail, PendingItem, Preview } from '#shared/changes.ts'
import { diffRows, withoutHunks } from '#shared/diff.ts'
import { showCause } from '../app/store.ts'
import { LayoutChoice, type HunkChoice } from '../diff/file-diff.tsx'
import { call } from '../lib/ipc.ts'
import { useRemote } from '../lib/remote.ts'
import { useAction } from '../lib/use-action.ts'
import { offerUndo } from '../memory/actions.ts'
import { useSave } from '../memory/use-save.tsx'
import { Button } from '../ui/button.tsx'
import { ProblemNotice } from '../ui/notice.tsx'
import { Unloaded } from '../ui/states.tsx'
import { approveItems, rejectItems } from './actions.ts'
import { PendingBody, PendingHeading } from './pending-body.tsx'
import { RevisionEditor } from './revision-editor.tsx'
import { refOf } from './store.ts'
import { useShortcuts } from './use-shortcuts.ts'

export function ItemPane({ item }: { item: PendingItem }) {
  const { t } = useTranslation()
  const { value: detail, problem } = useRemote('inbox.detail', refOf(item))
  // The editor keeps the preview that it began with, so a change on disk cannot take a draft away.
  const [editing, setEditing] = useState<Preview>()
  return (
    <section aria-label={t('approvals.detail')}>
      {editing ? (
        <RevisionEditor
          item={item}
          preview={editing}
          latest={detail?.preview}
          onClose={() => setEditing(undefined)}
        />
      ) : detail ? (
        <Review key={detail.preview?.basis} detail={detail} onEdit={setEditing} />
      ) : (
        <Unloaded problem={problem?.code === 'pendingGone' ? undefined : problem} />
      )}
    </section>
  )
}

/** Which hunks of a skill's edit the user has left out. A file that comes or goes whole has no choice. */
function useHunks(preview: Preview | undefined) {
  const [declined, setDeclined] = useState<Record<number, ReadonlySet<number> | undefined>>({})
  const divisible = useMemo(() => {
    const edits =
      preview?.files.map((file) => file.kind === 'text' && file.before !== null && file.after !== null) ?? []
    const several =
      preview &&
      (preview.files.length > 1 ||
        preview.files.some((file) => diffRows(file).some(({ hunk }) => hunk === 1)))
    return several ? edits : []
  }, [preview])

  const choiceFor = (file: number): HunkChoice | undefined => {
    const own = declined[file] ?? new Set()
    const toggle = (hunk: number) =>
      setDeclined({ ...declined, [file]: own.symmetricDifference(new Set([hunk])) })
    return divisible[file] ? { declined: own, toggle } : undefined
  }
  const texts =
    preview?.files.map((file, index) =>
      declined[index]?.size ? withoutHunks(file, declined[index]) : true,
    ) ?? []
  return { choiceFor, texts, isPartial: texts.some((text) => text !== true) }
}

function Review({ detail, onEdit }: { detail: PendingDetail; onEdit(this: void, preview: Preview): void }) {
  const { t } = useTranslation()
  const { preview, cause, profile, state } = detail
  const { choiceFor, texts, isPartial } = useHunks(preview)
  const deciding = useAction()
  const partial = useSave((saved) => offerUndo(profile, saved, t('approvals.approved', { count: 1 })))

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
      : deciding.run(() => approveItems([detail]))
  const reject = () => deciding.run(() => rejectItems([detail]))
  const isEditable = preview?.files.some(({ kind, after }) => kind !== 'opaque' && after !== null)
  const edit = () => preview && onEdit(preview)
  useShortcuts({ a: state === 'ready' && approve, r: reject, e: isEditable && edit })

  return (
    <>
      <div className="toolbar wrap">
        <Button
          tone="primary"
          icon={Check}
          shortcut="A"
          busy={deciding.busy || partial.busy}
          disabled={state !== 'ready'}
          onClick={approve}
        >
          {t(isPartial ? 'approvals.approveChosen' : 'approvals.approve')}
        </Button>
        <Button icon={X} shortcut="R" onClick={reject}>
          {t('approvals.reject')}
        </Button>
        <Button icon={Pencil} shortcut="E" disabled={!isEditable} onClick={edit}>
          {t('common.edit')}
        </Button>
        <span className="grow" />
        <LayoutChoice />
      </div>
      <div className="scroll padded stack">
        <PendingHeading item={detail} />
        <ProblemNotice problem={deciding.problem} />
        {partial.feedback()}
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
