import type { Profile } from '#core/config'
import {
  clockText,
  hermesTicks,
  idOf,
  listJobs,
  listOutputs,
  listRemoved,
  loadOptions,
  readOutput,
} from '#core/schedules'
import { oneLine, truncate } from '#shared/lib'
import { failure } from '#shared/problems'
import { scheduleWords, waitWords, zonedTime, type Job } from '#shared/schedules'
import { explain, talariaFor } from '../lib/advice.ts'
import { note, print, printJson, printTable, warn } from '../lib/output.ts'
import type { JsonOption } from './context.ts'

export type OutputFlags = JsonOption & { list?: boolean }

function jsonOf(
  { schedule, nextRunAt, last, leftToHermes, running, repeat, isMistimed: _, ...job }: Job,
  zone: string,
) {
  return {
    ...job,
    schedule:
      schedule?.kind === 'once' ? { ...schedule, at: zonedTime(schedule.at, zone) } : (schedule ?? null),
    timezone: zone,
    repeat: { ...repeat, times: repeat.times ?? null },
    nextRunAt: nextRunAt === undefined ? null : zonedTime(nextRunAt, zone),
    last: last ? { ...last, at: zonedTime(last.at, zone) } : null,
    running: running !== undefined,
    leftToHermes: leftToHermes ? explain(leftToHermes) : null,
  }
}

function nextWords({ state, nextRunAt, running }: Job, zone: string): string {
  if (running) return running.by === 'hermes' ? 'running in Hermes' : 'running'
  if (nextRunAt === undefined) return state === 'scheduled' ? 'no next run' : state
  const wait = nextRunAt - Date.now()
  return wait > 0
    ? `next ${clockText(nextRunAt, zone)} (${waitWords(wait, 'en')})`
    : `due since ${clockText(nextRunAt, zone)}`
}

function describe(job: Job, zone: string): string {
  const { id, name, skills, model, last, repeat, leftToHermes, schedule } = job
  const runs = repeat.times && schedule?.kind !== 'once' && `${repeat.completed} of ${repeat.times} runs`
  const lines = [
    `${id}  ${name}`,
    [scheduleWords(job, zone), nextWords(job, zone), runs].filter(Boolean).join('; '),
    skills.length > 0 && `Skills: ${skills.join(', ')}`,
    model && `Model: ${model}`,
    last &&
      `Last run: ${last.status}, ${clockText(last.at, zone)}${last.error ? `. ${truncate(oneLine(last.error), 200)}` : ''}`,
    leftToHermes && `Left to Hermes: ${explain(leftToHermes)}`,
  ]
  return lines.filter(Boolean).join('\n  ')
}

export async function printJobs(
  profile: Profile,
  { json, all }: JsonOption & { all?: boolean },
): Promise<void> {
  const list = await listJobs(profile)
  const jobs = [...list.jobs, ...(all ? await listRemoved(profile, list) : [])]
  const zone = list.zone.name
  warn(list.problems)
  if (json) printJson(jobs.map((job) => jsonOf(job, zone)))
  else if (jobs.length === 0)
    print(`No schedules. To add one: ${talariaFor(profile)} cron add "0 9 * * *" "What to do"`)
  else print([...jobs.map((job) => describe(job, zone)), `Times are in ${zone}.`].join('\n\n'))
}

export async function printJob(
  profile: Profile,
  done: string,
  job: Job,
  { json }: JsonOption = {},
): Promise<void> {
  const { zone, zoneProblem, settings } = await loadOptions(profile)
  warn(zoneProblem ? [zoneProblem] : [])
  if (json) printJson(jsonOf(job, zone.name))
  else print(`${done} ${describe(job, zone.name)}`)
  if (done === 'Added' && !settings.config.talaria.cron.enabled && !(await hermesTicks(profile)))
    note(
      `It runs while a scheduler does: ${talariaFor(profile)} gateway, Hermes’s, or the window’s once you turn that on.`,
    )
}

export async function printOutput(
  profile: Profile,
  ref: string,
  file: string | undefined,
  { list, json }: OutputFlags,
): Promise<void> {
  const id = await idOf(profile, ref)
  const zone = (await loadOptions(profile)).zone.name
  const outputs = await listOutputs(profile, id, zone)
  const rows = outputs.map(({ name, at, status, sessionId = null }) => ({
    name,
    at: zonedTime(at, zone),
    status,
    sessionId,
  }))
  if (list && json) return printJson(rows)
  if (list) return printTable(rows.map(({ name, status, sessionId }) => [name, status, sessionId ?? '']))

  const row = rows.find(({ name }) => file === undefined || name === file)
  if (!row)
    throw file === undefined ? failure('outputNone', { name: ref }) : failure('outputMissing', { name: file })
  const { result } = await readOutput(profile, id, row.name)
  return json ? printJson({ ...row, text: result }) : print(result)
}
