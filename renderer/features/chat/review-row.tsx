import { CircleAlert, LoaderCircle, NotebookPen } from 'lucide-react'
import type { Place } from '#renderer/features/sessions'
import { Usage } from '#renderer/features/sessions'
import { say, sayFix, t } from '#renderer/lib'
import type { BackgroundReview } from '#shared/chat'
import { Receipts, useReceipts } from './receipts.tsx'

/** A background review: why it ran, what it cost, and what became of its writes. */
export function ReviewRow({ review, ...place }: Place & { review: BackgroundReview }) {
  const { status, reason, usage, callIds, problem } = review
  // A review's calls may all be reads, so only the receipts tell whether it wrote anything.
  const { receipts } = useReceipts(place, callIds)
  const outcome = status === 'done' ? receipts?.length === 0 && 'nothing' : status

  return (
    <section className="review-row stack" aria-label={t('actors.background_review')}>
      <div className="row muted">
        {status === 'running' ? (
          <LoaderCircle className="spin" />
        ) : status === 'failed' ? (
          <CircleAlert className="warn" />
        ) : (
          <NotebookPen />
        )}
        <div className="grow">
          <p className="row wrap">
            <span>
              {t(`review.reasons.${reason}`)}
              {outcome && ` · ${t(`review.${outcome}`)}`}
            </span>
            <Usage of="turn" usage={usage} />
          </p>
          {status === 'failed' && problem && (
            <p className="small verbatim">
              {say(problem)} {sayFix(problem)}
            </p>
          )}
        </div>
      </div>
      <Receipts callIds={callIds} {...place} />
    </section>
  )
}
