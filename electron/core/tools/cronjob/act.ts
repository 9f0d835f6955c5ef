import { consult, pathIn } from '#core/permissions'
import { setPaused, addJob, editJob, isSet, listJobs, makeDue, previewJob, removeJob } from '#core/schedules'
import { failure, phrase, type Phrase } from '#shared/problems'
import { type Job, scheduleWords, zonedTime, type JobDraft } from '#shared/schedules'
import type { ToolContext, ToolResult } from '../tool.ts'
import type { JobCall } from './input.ts'

const HERMES_ONLY = ['script', 'no_agent', 'context_from', 'enabled_toolsets'] as const

const WHY = {
  create: 'askJobCreate',
  update: 'askJobUpdate',
  pause: 'askJobPause',
  resume: 'askJobResume',
  remove: 'askJobRemove',
  run: 'askJobRun',
} as const

/** Models send unused fields empty, so an empty one changes nothing. */
function draftOf(call: JobCall, { profile, workspace }: ToolContext): JobDraft {
  const field =
    HERMES_ONLY.find((name) => isSet(call[name])) ??
    (!['local', 'origin'].includes(call.deliver || 'local') && 'deliver')
  if (field) throw failure('jobFieldUnsupported', { field })
  return {
    when: call.schedule || undefined,
    name: call.name || undefined,
    prompt: call.prompt || undefined,
    skills: call.skills ?? undefined,
    repeat: call.repeat ?? undefined,
    model: call.model?.model || undefined,
    provider: call.model?.provider || undefined,
    workdir: call.workdir ? pathIn(profile, workspace.cwd, call.workdir) : undefined,
  }
}

function described(job: Job, zone: string) {
  const { id, name, prompt, skills, state, nextRunAt, last, leftToHermes } = job
  const next_run_at = nextRunAt && zonedTime(nextRunAt, zone)
  return {
    job_id: id,
    name,
    prompt,
    skills,
    schedule: scheduleWords(job, zone),
    state,
    next_run_at,
    last_status: last?.status,
    not_run_here: leftToHermes?.message,
  }
}

function factsOf(job: Job, zone: string): Phrase[] {
  const { skills, workdir, model, repeat } = job
  return [
    phrase('jobFactWhen', { when: job.display, zone }),
    repeat.times && job.schedule?.kind !== 'once' ? phrase('jobFactTimes', { times: repeat.times }) : [],
    skills.length > 0 ? phrase('jobFactSkills', { skills: skills.join(', ') }) : [],
    workdir ? phrase('jobFactFolder', { folder: workdir }) : [],
    model ? phrase('jobFactModel', { model }) : [],
  ].flat()
}

/** A job runs later with nobody watching, so no mode or flag lifts the question. */
export async function actOnJobs(call: JobCall, context: ToolContext): Promise<ToolResult> {
  const { profile, settings, workspace, mask } = context
  const { action } = call
  const {
    jobs,
    zone: { name: zone },
    hermesTicks,
  } = await listJobs(profile)
  if (action === 'list') {
    const text = jobs.map((job) => `${job.name}: ${scheduleWords(job, zone)}`).join('\n')
    return {
      content: { success: true, jobs: jobs.map((job) => described(job, zone)) },
      details: { printed: { kind: 'text', text } },
    }
  }

  const draft = action === 'create' || action === 'update' ? draftOf(call, context) : {}
  if (mask.holdsMask(JSON.stringify(draft))) throw failure('maskWritten')
  const shown = await previewJob(
    profile,
    action === 'create' ? undefined : (call.job_id ?? call.name ?? ''),
    draft,
  )
  const { id, name, prompt } = shown
  if (workspace.ask)
    await consult(context, {
      kind: 'job',
      name,
      command: prompt,
      facts: factsOf(shown, zone),
      cwd: workspace.cwd,
      why: phrase(WHY[action]),
      offers: ['once', 'deny'],
    })
  else if (action !== 'create') throw failure('jobNeedsUser')

  if (action === 'remove') return { content: { success: true, removed: await removeJob(profile, id) } }
  const changes = {
    create: () => addJob(profile, draft, { isPaused: !workspace.ask }),
    update: () => editJob(profile, id, draft),
    pause: () => setPaused(profile, id, true),
    resume: () => setPaused(profile, id, false),
    run: () => makeDue(profile, id),
  }
  const job = await changes[action]()
  const isUnserved = job.state === 'scheduled' && !settings.config.talaria.cron.enabled && !hermesTicks
  const notice = !workspace.ask
    ? phrase('jobSavedPaused', { id: job.id })
    : isUnserved
      ? phrase('jobSchedulerOff')
      : undefined
  return { content: { success: true, job: described(job, zone), note: notice?.message }, details: { notice } }
}
