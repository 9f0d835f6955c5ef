// The curator's reasons to archive a skill can lapse while the archive waits for approval.
import type { Profile, Settings } from '#core/config'
import { surveyAgeing, type Survey } from '#core/skills'
import { failure } from '#shared/problems'
import type { Disk } from './disk.ts'
import type { PendingRecord } from './queue.ts'
import { storedRejections } from './record/rejections.ts'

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

export const survey = async (profile: Profile, settings: Settings) =>
  surveyAgeing(profile, settings, await sparedByUser(profile))

/** Rejecting an archive is the user's "Keep", or it would be proposed again every week. */
async function sparedByUser(profile: Profile): Promise<Map<unknown, number>> {
  const rejected = (await storedRejections(profile)).filter(
    ({ summary }) => summary.code === 'changeArchiveSkill',
  )
  return new Map(rejected.toReversed().map(({ summary, at }) => [summary.params.name, at]))
}
