import { listHistory } from '#core/changes'
import type { Profile } from '#core/config'
import type { Subsystem } from '#shared/changes'
import type { Session } from '#shared/chat'
import { logged } from '#shared/problems'
import type { Drift } from './drift.ts'

/** Leaves out what only this session has written since it began, which its model knows already. */
export async function withoutOwnWrites(
  profile: Profile,
  { id, createdAt }: Session,
  drift: Drift[],
): Promise<Drift[]> {
  async function isOwn(subsystem: Subsystem): Promise<boolean> {
    const since = (await listHistory(profile, subsystem)).filter(({ at }) => at > createdAt)
    return since.length > 0 && since.every(({ cause }) => cause?.sessionId === id)
  }
  const subsystemOf = ({ key, diff, rules }: Drift): Subsystem | undefined => {
    if (diff.kind === 'memory') return 'memory'
    // New rules bind only once the session is told.
    return key === 'index' || (key.endsWith('SKILL.md') && diff.before && diff.after && !rules)
      ? 'skills'
      : undefined
  }
  const own = new Set<Subsystem | undefined>()
  for (const subsystem of new Set(drift.flatMap((one) => subsystemOf(one) ?? [])))
    if (await isOwn(subsystem).catch(logged('reading history', false))) own.add(subsystem)
  return drift.filter((one) => !own.has(subsystemOf(one)))
}
