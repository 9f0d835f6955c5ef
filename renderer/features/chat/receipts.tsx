import { Check, CircleAlert, CircleCheck, CircleHelp, CircleSlash, Clock, Undo2, X } from 'lucide-react'
import {
  approveItems,
  PendingBody,
  rejectItems,
  showPending,
  undoChange,
  useApprovalDrafts,
  useDecision,
} from '#renderer/features/approvals'
import type { Place } from '#renderer/features/sessions'
import { say, showView, t, useAction, useRemote } from '#renderer/lib'
import { Button, ProblemNotice } from '#renderer/ui'
import { outcomeKey, pendingKey, sourcesNote, type PendingRef, type Receipt } from '#shared/changes'

const LOOKS = {
  saved: { icon: CircleCheck, tone: 'good' },
  unchanged: { icon: CircleCheck, tone: 'muted' },
  waiting: { icon: Clock, tone: 'warn' },
  refused: { icon: CircleAlert, tone: 'bad' },
  rejected: { icon: CircleSlash, tone: 'muted' },
  undone: { icon: Undo2, tone: 'muted' },
  gone: { icon: CircleHelp, tone: 'muted' },
}

/** `receipts` is unset until they have been read. */
export function useReceipts({ profile, sessionId }: Place, callIds: string[]) {
  const { value, problem } = useRemote('session.receipts', { profile, sessionId })
  return { receipts: value?.filter(({ cause }) => cause && callIds.includes(cause.callId)), problem }
}

/** What became of a turn's writes. They come from the write record, whatever the model has said. */
export function Receipts({ callIds, ...place }: Place & { callIds: string[] }) {
  const { receipts = [], problem } = useReceipts(place, callIds)
  if (receipts.length === 0) return <ProblemNotice problem={problem} />
  return (
    <ul className="receipts plain-list" aria-label={t('receipts.title')}>
      {receipts.map((receipt) => (
        <ReceiptRow key={`${receipt.cause?.callId} ${receipt.target} ${receipt.at}`} receipt={receipt} />
      ))}
    </ul>
  )
}

function ReceiptRow({ receipt }: { receipt: Receipt }) {
  const { profile, subsystem, status, target, summary, problem, pendingId, changeId, sources } = receipt
  const { icon: Icon, tone } = LOOKS[status]
  const undo = useAction()
  const waiting = status === 'waiting' && pendingId ? { profile, subsystem, id: pendingId } : undefined
  const asksHere = waiting && subsystem === 'memory'
  const outcome = outcomeKey(receipt)
  const removed = outcome !== `receipts.${status}`

  return (
    <li className="receipt stack">
      <div className="row">
        <Icon className={tone} />
        <div className="grow">
          <p>
            <strong>{t(outcome)}</strong>{' '}
            <span className="muted">
              {t('receipts.where', { target: target || t(`nav.${subsystem}`), profile })}
            </span>
          </p>
          {!asksHere && !removed && target && <p className="muted small clip">{say(summary)}</p>}
          {sources && !asksHere && <p className="warn small">{say(sourcesNote(sources))}</p>}
          {problem && <p className="small verbatim">{say(problem)}</p>}
        </div>
        {status === 'saved' && changeId !== undefined && (
          <Button
            tone="quiet"
            icon={Undo2}
            busy={undo.busy}
            onClick={() => undo.run(() => undoChange(profile, changeId))}
          >
            {t('common.undo')}
          </Button>
        )}
        {waiting && (
          <Button tone={asksHere ? 'quiet' : undefined} onClick={() => showPending(waiting)}>
            {t('receipts.review')}
          </Button>
        )}
        {problem?.code === 'overLimit' && (
          <Button onClick={() => showView('memory')}>{t('receipts.seeHeld')}</Button>
        )}
      </div>
      {asksHere && <Ask item={waiting} />}
      <ProblemNotice problem={undo.problem} />
    </li>
  )
}

/** Asks in the chat itself. Left unanswered, the write stays in the queue. */
function Ask({ item }: { item: PendingRef }) {
  const { value: detail } = useRemote('inbox.detail', item)
  const { run, busy, problem } = useDecision()
  const isEdited = useApprovalDrafts(({ drafts }) => drafts[pendingKey(item)] !== undefined)
  if (isEdited) return <p className="muted small">{t('approvals.editWaits')}</p>
  if (!detail) return null
  return (
    <>
      <PendingBody detail={detail} />
      <ProblemNotice problem={problem} />
      <div className="row">
        <Button
          tone="primary"
          icon={Check}
          disabled={busy || detail.state !== 'ready'}
          onClick={() => run(() => approveItems([detail]))}
        >
          {t('approvals.approve')}
        </Button>
        <Button icon={X} disabled={busy} onClick={() => run(() => rejectItems([item]))}>
          {t('approvals.reject')}
        </Button>
      </div>
    </>
  )
}
