import { defaultFolder, type Profile } from '#core/config'
import { ensureFolder, pathIn } from '#core/permissions'
import { failure } from '#shared/problems'
import type { Claim } from './claim.ts'
import { modelOf, toolsetsOf } from './needs.ts'
import { clockText, GRACE_MS } from './schedule.ts'

const UNATTENDED =
  'This is a scheduled run. Nobody is there to ask, so decide what you can yourself and say what you could not do. ' +
  'Your last message is kept as the result: make it complete.'

/** The turn that a claimed job asks for: always in a new session. */
export async function requestOf(
  profile: Profile,
  { job, entry, options, sessionId, startedAt, isDue }: Claim,
) {
  if (!job.prompt.trim() && job.skills.length === 0) throw failure('jobEmpty')
  const { settings } = options
  const zone = options.zone.name
  const cwd = pathIn(profile, defaultFolder(profile, settings), job.workdir ?? '')
  await ensureFolder(profile, cwd)
  const { nextRunAt: dueAt = startedAt } = job
  const late = isDue && startedAt - dueAt > GRACE_MS ? ` The run was due at ${clockText(dueAt, zone)}.` : ''
  return {
    id: sessionId,
    title: `${job.name} · ${clockText(startedAt, zone)}`,
    text: job.prompt.trim() ? job.prompt : `Follow these skills: ${job.skills.join(', ')}.`,
    instructions: `${UNATTENDED} It is now ${clockText(startedAt, zone)} in ${zone}.${late}`,
    skills: job.skills,
    model: modelOf(entry, settings),
    toolsets: toolsetsOf(entry, settings),
    cwd,
  }
}
