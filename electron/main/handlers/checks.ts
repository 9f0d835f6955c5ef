import type { Profile } from '#core/config'
import {
  checksOverview,
  draftSize,
  draftSkill,
  findUntested,
  testSkill,
  type CheckWork,
} from '#core/features/checks'
import { onProblem } from '#core/platform'
import { getSession } from '#core/sessions'
import type { CheckJob } from '#shared/checks'
import { failure } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import { findSkill, folderOf } from './find-skill.ts'
import type { Services } from './services.ts'

type Job = CheckJob & { profile: string; stop: AbortController }

export function handlers(services: Services): HandlersFor<'checks'> {
  const { monitor, chats, reads, changes } = services
  const jobs = new Map<string, Job>()

  async function asJob<T>({ id }: Profile, subject: string, act: (work: CheckWork) => Promise<T>) {
    const key = `${id}/${subject}`
    if (jobs.has(key)) throw failure('checksRunning')
    const job: Job = { profile: id, subject, stop: new AbortController() }
    jobs.set(key, job)
    monitor.touch(id, 'skills')
    const onCheck: CheckWork['onCheck'] = (progress) => {
      job.progress = progress
      monitor.touch(id, 'skills')
    }
    return act({ signal: job.stop.signal, onCheck })
      .catch(onProblem('checksStopped', () => null))
      .finally(() => jobs.delete(key))
  }

  return {
    'checks.read': reads(async (profile, { key, sessionId }) =>
      checksOverview(profile, await findSkill(services, profile, key, sessionId)),
    ),
    'checks.run': changes(['skills'], (profile, { key, sessionId, choice }) =>
      asJob(profile, key, async (work) =>
        testSkill(profile, await findSkill(services, profile, key, sessionId), choice, work),
      ),
    ),
    'checks.draft': changes(['skills', 'pending'], async (profile, { sessionId }) => {
      if (chats.isRunning(profile.id, sessionId)) throw failure('turnRunning')
      return asJob(profile, sessionId, (work) => draftSkill(profile, sessionId, work))
    }),
    'checks.draftSize': reads((profile, { sessionId }) => draftSize(profile, sessionId)),
    'checks.jobs': ({ profile }) =>
      [...jobs.values()]
        .filter((job) => job.profile === profile)
        .map(({ subject, progress }) => ({ subject, progress })),
    'checks.stop': ({ profile, subject }) => jobs.get(`${profile}/${subject}`)?.stop.abort(),
    'checks.untested': reads(async (profile, { sessionId }) =>
      findUntested(
        profile,
        (sessionId ? await getSession(profile, sessionId) : services.newChats.of(profile.id)).choice,
        await folderOf(services, profile, sessionId),
      ),
    ),
  }
}
