// cron/output/<id>/<time>.md: what each run answered, under the headings that Hermes uses.
import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Profile } from '#core/config'
import {
  cannotWrite,
  entriesIn,
  isMissing,
  readBytes,
  readFailure,
  removeFile,
  writeAtomically,
} from '#core/platform'
import { codeBlock, decodeText, HOUR_MS, LIMITS, normalizeNewlines, oneLine } from '#shared/lib'
import { failure } from '#shared/problems'
import {
  instantOf,
  wallTime,
  zonedTime,
  type Job,
  type JobOutput,
  type OutputText,
  type RunStatus,
} from '#shared/schedules'
import { cronPath, isJobId, makePrivateFolder } from './jobs-file.ts'
import type { Options } from './options.ts'

export interface RunReport {
  status: RunStatus
  startedAt: number
  sessionId?: string
  text?: string
  error?: string
  warnings?: string[]
}

const HEAD_BYTES = 4096
const WIDEST_ZONE_GAP_MS = 27 * HOUR_MS
const STAMP = /^(\d{4}-\d\d-\d\d)_(\d\d)-(\d\d)-(\d\d)/

function folderOf(profile: Profile, id: string): string {
  if (!isJobId(id)) throw failure('jobMissing', { name: id })
  return cronPath(profile, 'output', id)
}

export async function outputNames(profile: Profile, id: string): Promise<string[]> {
  const entries = await entriesIn(folderOf(profile, id))
  const names = entries
    .filter((entry) => entry.isFile() && entry.name.endsWith('.md'))
    .map(({ name }) => name)
  return names.toSorted().toReversed()
}

export async function freeOutputName(
  profile: Profile,
  id: string,
  at: number,
  zone: string,
): Promise<string> {
  const taken = await outputNames(profile, id).catch((): string[] => [])
  const stamp = wallTime(at, zone).replace('T', '_').replaceAll(':', '-')
  let name = `${stamp}.md`
  for (let count = 2; taken.includes(name); count++) name = `${stamp}_${count}.md`
  return name
}

function documentOf(job: Job, run: RunReport, zone: string): string {
  const facts = {
    'Job ID': job.id,
    'Run Time': wallTime(run.startedAt, zone).replace('T', ' '),
    Schedule: oneLine(job.display),
    Status: run.status,
    Session: run.sessionId,
    Started: zonedTime(run.startedAt, zone),
  }
  const parts = [
    `# Cron Job: ${job.name}${run.status === 'ok' ? '' : ' (FAILED)'}`,
    Object.entries(facts)
      .flatMap(([name, value]) => (value ? `**${name}:** ${value}` : []))
      .join('\n'),
    // Quoted, so that a heading in the prompt is not taken for one of these.
    `## Prompt\n\n${job.prompt.replace(/^/gm, '> ')}`,
    run.error ? `## Error\n\n${codeBlock(run.error)}` : '## Response',
    ...(run.warnings ?? []).map((warning) => `> ${oneLine(warning)}`),
    run.text,
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

export async function saveOutput(
  profile: Profile,
  job: Job,
  name: string,
  run: RunReport,
  options: Options,
): Promise<void> {
  const folder = folderOf(profile, job.id)
  await makePrivateFolder(profile, folder)
  await writeAtomically(join(folder, name), documentOf(job, run, options.zone.name), { mode: 0o600 })
  // The new file is excluded by name, since after a clock change it may not sort first.
  const others = (await listOutputs(profile, job.id, options.zone.name)).filter(
    (other) => other.name !== name,
  )
  for (const old of others.slice(options.kept - 1)) await removeFile(join(folder, old.name))
}

/** A name has the wall time of whichever zone was set then. The file's own time is right, unless it has been copied since. */
function timeOf(name: string, writtenAt: number, zone: string): number {
  const [, day, ...clock] = STAMP.exec(name) ?? []
  const named = instantOf(`${day}T${clock.join(':')}`, zone)
  return Math.abs(named - writtenAt) > WIDEST_ZONE_GAP_MS ? named : writtenAt
}

/** Undefined if it has been pruned meanwhile. */
export async function describeOutput(
  profile: Profile,
  id: string,
  name: string,
  zone: string,
): Promise<(JobOutput & { title: string }) | undefined> {
  const path = join(folderOf(profile, id), name)
  try {
    await using file = await open(path)
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES))
    const [head = ''] = buffer.toString('utf8', 0, bytesRead).split(/^(?:## |---)/m)
    const [, title = '', failed] = /^# Cron Job: (.*?)( \(FAILED\))?$/m.exec(head) ?? []
    const status = /^\*\*Status:\*\* (.*)/m.exec(head)?.[1] ?? ''
    return {
      name,
      title,
      at:
        Date.parse(/^\*\*Started:\*\* (\S+)$/m.exec(head)?.[1] ?? '') ||
        timeOf(name, (await file.stat()).mtimeMs, zone),
      status:
        status === 'stopped'
          ? status
          : status !== 'ok' && (failed || /fail|blocked/i.test(status))
            ? 'failed'
            : 'ok',
      sessionId: /^\*\*Session:\*\* (\w+)$/m.exec(head)?.[1],
    }
  } catch (error) {
    if (isMissing(error)) return undefined
    throw readFailure(path, error)
  }
}

/** Newest first. */
export async function listOutputs(profile: Profile, id: string, zone: string) {
  const outputs: (JobOutput & { title: string })[] = []
  for (const name of await outputNames(profile, id)) {
    const output = await describeOutput(profile, id, name, zone)
    if (output) outputs.push(output)
  }
  return outputs.toSorted((a, b) => b.at - a.at)
}

/** Hermes puts whole skills before the `prompt`, and those may have the same headings. */
export async function readOutput(
  profile: Profile,
  id: string,
  name: string,
  prompt = '',
): Promise<OutputText> {
  const isKept = (await outputNames(profile, id)).includes(name)
  const bytes = isKept && (await readBytes(join(folderOf(profile, id), name), LIMITS.bookkeepingBytes))
  if (!bytes) throw failure('outputMissing', { name })
  const whole = normalizeNewlines(decodeText(bytes)?.text ?? new TextDecoder().decode(bytes))
  const asked = prompt ? whole.indexOf(`${prompt}\n\n## `) : -1
  const isOurs = /^\*\*Session:/m.test(whole.slice(0, HEAD_BYTES))
  const rest = asked < 0 || isOurs ? whole : whole.slice(asked + prompt.length)
  const heading = /\n\n(## Response|## Error)\n/.exec(rest) ?? /\n\n---\n/.exec(rest)
  return { whole, result: (heading ? rest.slice(heading.index + heading[0].length) : whole).trim() }
}

export async function removeOutputs(profile: Profile, id: string): Promise<void> {
  const folder = folderOf(profile, id)
  await rm(folder, { recursive: true, force: true }).catch(cannotWrite(folder))
}
