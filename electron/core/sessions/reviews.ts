import { all, execute, one } from '#core/platform'
import type { BackgroundReview } from '#shared/chat'
import { LIMITS } from '#shared/lib'
import { reads, writes } from './schema.ts'

export const listReviews = reads('listReviews', (db, sessionId: string, now: number) => {
  const sql = 'SELECT id, at, body FROM reviews WHERE session_id = ? ORDER BY id'
  return all<{ id: number; at: number; body: string }>(db, sql, sessionId).map(
    ({ id, at, body }): BackgroundReview => {
      const review: BackgroundReview = { ...JSON.parse(body), id }
      // A review still running past the time limit belonged to a process that died.
      return review.status === 'running' && now - at > LIMITS.reviewMs
        ? { ...review, status: 'stopped' }
        : review
    },
  )
})

/** Resolves to the new review's id, or undefined if that message was already reviewed or deleted. */
export const openReview = writes('openReview', (db, review: Omit<BackgroundReview, 'id'>, at: number) => {
  const sql =
    'INSERT OR IGNORE INTO reviews SELECT NULL, session_id, id, ?, ? FROM messages WHERE id = ? RETURNING id'
  return one<{ id: number }>(db, sql, at, JSON.stringify(review), review.upTo)?.id
})

export const saveReview = writes('saveReview', (db, { id, ...review }: BackgroundReview) => {
  execute(db, 'UPDATE reviews SET body = ? WHERE id = ?', JSON.stringify(review), id)
})
