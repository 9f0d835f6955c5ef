// The curator's reasons to archive a skill can lapse while the archive waits for approval.
import { failure } from '#shared/problem.ts'
import { survey, type Survey } from '../curator/survey.ts'
import type { Profile } from '../home/host.ts'
import type { Settings } from '../home/settings.ts'
import type { Disk } from './disk.ts'
import type { PendingRecord } from './queue.ts'

/** The check throws unless the curator would still propose the record. It surveys at most once. */
export function archiveChecker(profile: Profile, settings: Settings) {
  let surveyed: Promise<Survey> | undefined
  return async ({ actor }: PendingRecord, disk: Disk): Promise<void> => {
    if (actor !== 'curator') return
    for (const { name, dir, skill, movesTo } of [...disk.skills.values()].flat()) {
      if (!skill || !movesTo) continue
      const { ageing, exempt } = await (surveyed ??= survey(profile, settings))
      const reason = exempt.find((other) => other.name === skill.ref)?.reason
      if (reason) throw failure('archiveExempt', { name, reason })
      if (ageing.find((other) => other.dir === dir)?.due !== 'archived')
        throw failure('archiveNotDue', { name })
    }
  }
}
