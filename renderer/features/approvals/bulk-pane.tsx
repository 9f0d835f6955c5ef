import { Check, X } from 'lucide-react'
import { Virtuoso } from 'react-virtuoso'
import { t, useRemote } from '#renderer/lib'
import { Button, firstClick, LayoutChoice, ProblemNotice } from '#renderer/ui'
import { pendingKey, type PendingDetail, type PendingItem } from '#shared/changes'
import { approveItems, rejectItems } from './actions.ts'
import { failedCheck } from './check-mark.tsx'
import { useApprovalDrafts } from './drafts.ts'
import { useHunks } from './hunks.ts'
import { PendingBody, PendingHeading } from './pending-body.tsx'
import { refOf } from './store.ts'
import { useDecision } from './use-decision.ts'
import { useShortcuts } from './use-shortcuts.ts'

/** Several items at once, with the diff of each: what is approved in bulk is on screen too. */
export function BulkPane({ items }: { items: PendingItem[] }) {
  const { run, busy, problem } = useDecision()
  const applicable = items.filter(({ state }) => state === 'ready')
  const drafts = useApprovalDrafts((store) => store.drafts)
  const unedited = applicable.filter((item) => !drafts[pendingKey(item)])
  const ready = unedited.filter((item) => !failedCheck(item))
  const approve = () => run(() => approveItems(ready))
  const reject = () => run(() => rejectItems(items))
  useShortcuts({ a: ready.length > 0 && approve, r: reject })

  return (
    <section aria-label={t('approvals.selection')}>
      <div className="toolbar wrap">
        <Button
          tone="primary"
          icon={Check}
          shortcut="A"
          busy={busy}
          disabled={ready.length === 0}
          onClick={firstClick(approve)}
        >
          {t('approvals.approveSome', { count: ready.length })}
        </Button>
        <Button icon={X} shortcut="R" disabled={busy} onClick={firstClick(reject)}>
          {t('approvals.rejectSome', { count: items.length })}
        </Button>
        <span className="grow" />
        <LayoutChoice />
      </div>
      <div className="banners stack">
        <ProblemNotice problem={problem} />
        {unedited.length < applicable.length && (
          <p className="inbox-note muted small">
            {t('approvals.beingEdited', { count: applicable.length - unedited.length })}
          </p>
        )}
        {ready.length < unedited.length && (
          <p className="inbox-note muted small">
            {t('checks.mark.skipped', { count: unedited.length - ready.length })}
          </p>
        )}
        {applicable.length < items.length && (
          <p className="inbox-note muted small">
            {t('approvals.notReady', { count: items.length - applicable.length })}
          </p>
        )}
      </div>
      <Virtuoso
        className="grow"
        data={items}
        computeItemKey={(_, item) => pendingKey(item)}
        itemContent={(_, item) => <Stacked item={item} />}
      />
    </section>
  )
}

function Stacked({ item }: { item: PendingItem }) {
  const { value: detail, problem } = useRemote('inbox.detail', refOf(item))
  return (
    <article className="inbox-stacked padded stack">
      <PendingHeading item={item} />
      {detail && <ChosenBody detail={detail} />}
      {problem?.code !== 'pendingGone' && <ProblemNotice problem={problem} />}
    </article>
  )
}

function ChosenBody({ detail }: { detail: PendingDetail }) {
  const { choiceFor } = useHunks(detail)
  return <PendingBody detail={detail} choiceFor={choiceFor} />
}
