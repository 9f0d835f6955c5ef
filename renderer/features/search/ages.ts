import { useSyncExternalStore } from 'react'
import type { SessionSummary } from '#shared/chat'

/** Each age group, with how many days before today it starts. */
const AGES = [
  ['today', 0],
  ['yesterday', 1],
  ['week', 7],
  ['month', 30],
] as const
export type Age = (typeof AGES)[number][0] | 'older'

function everyMinute(listener: () => void): () => void {
  const timer = setInterval(listener, 60_000)
  return () => clearInterval(timer)
}

/** The start of today, which updates in a window left open overnight. */
export const useToday = () =>
  new Date(useSyncExternalStore(everyMinute, () => new Date().setHours(0, 0, 0, 0)))

/** The sessions, newest first as they come, with a heading wherever the age changes. */
export function groupByAge(sessions: SessionSummary[], now: Date): (Age | SessionSummary)[] {
  const starts = AGES.map(([age, days]) => ({
    age,
    from: new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).getTime(),
  }))
  const groups = Map.groupBy(
    sessions,
    ({ updatedAt }): Age => starts.find(({ from }) => updatedAt >= from)?.age ?? 'older',
  )
  return [...groups].flatMap(([age, members]) => [age, ...members])
}
