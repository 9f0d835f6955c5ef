import { InvalidArgumentError, type Command } from 'commander'
import type { Profile } from '#core/config'
import { addJob, editJob, findEntry, readEntries, removeJob, setPaused, skillsOf } from '#core/schedules'
import { pathIn } from '#core/permissions'
import { failure } from '#shared/problems'
import type { JobDraft } from '#shared/schedules'
import { print, UsageError } from '../lib/output.ts'
import { commaList, forbidAgent, notEmpty, profileOf, type JsonOption } from './context.ts'
import { printJob, printJobs, printOutput, type OutputFlags } from './cron-print.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

interface JobFlags extends JsonOption, Omit<JobDraft, 'when' | 'skills' | 'deliver'> {
  schedule?: string
  skill?: string[]
  skills?: string[]
  addSkill?: string[]
  removeSkill?: string[]
  clearSkills?: boolean
  deliver?: string
  script?: string
  /** False with --no-agent. */
  agent: boolean
}

const WHEN = '30m or "every 2h" repeats; "in 30m" or 2030-01-31T09:00 runs once; "0 9 * * 1-5" is cron'

function count(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number, or 0 for no limit.')
  return Number(text)
}

const withJobFlags = (command: Command) =>
  command
    .option('--name <name>', 'what to call it')
    .option('--skill <name>', 'a skill to load; may be repeated', commaList)
    .option('-s, --skills <names>', 'the same, between commas', commaList)
    .option('-m, --model <model>', 'the model to use, if not the profile’s')
    .option('--provider <provider>', 'the provider to use')
    .option('--base-url <url>', 'the server to use; it inherits no other server’s key')
    .option('--workdir <folder>', 'the working folder, if not the profile’s workspace')
    .option('--repeat <n>', 'finish after so many runs; 0 is no limit', count)
    .option('--timezone <zone>', 'the zone that a one-off’s time is in, if not the profile’s', notEmpty)
    .option('--deliver <target>', 'only local: the output is kept in the profile')
    .option('--script <path>', 'refused: only Hermes runs scripts')
    .option('--no-agent', 'refused likewise')
    .option('--json', 'print JSON')

export function define(cron: Command): void {
  subcommand(cron, 'list', 'show every job, its next run and its last result')
    .option('--all', 'also those of which only the output is left')
    .option('--json', 'print JSON')
    .action(async (flags: JsonOption & { all?: boolean }) => printJobs(await profileOf(cron), flags))
  withJobFlags(subcommand(cron, 'add', 'add a job').alias('create'))
    .argument('<schedule>', WHEN)
    .argument('[prompt]', 'what to do; it may be left out with --skill')
    .action(async (schedule: string, prompt: string | undefined, flags: JobFlags) => {
      forbidAgent('add schedules')
      const profile = await profileOf(cron)
      const job = await addJob(profile, draftOf(profile, { ...flags, schedule, prompt }))
      await printJob(profile, 'Added', job, flags)
    })
  withJobFlags(subcommand(cron, 'edit <id>', 'change a job; an empty value clears a field'))
    .option('--schedule <schedule>', WHEN)
    .option('--prompt <text>', 'what to do')
    .option('--add-skill <name>', 'load this skill too', commaList)
    .option('--remove-skill <name>', 'stop loading this skill', commaList)
    .option('--clear-skills', 'load no skill')
    .action((ref: string, flags: JobFlags) => edit(cron, ref, flags))
  for (const [verb, about, done] of [
    ['pause', 'keep a job from running, here and in Hermes', 'Paused'],
    ['resume', 'let it run again, from its next time', 'Resumed'],
  ] as const) {
    subcommand(cron, `${verb} <id>`, about).action(async (ref: string) => {
      forbidAgent(`${verb} schedules`)
      const profile = await profileOf(cron)
      await printJob(profile, done, await setPaused(profile, ref, verb === 'pause'))
    })
  }
  subcommand(cron, 'remove <id>', 'remove a job and its output; its sessions stay')
    .aliases(['rm', 'delete'])
    .action(async (ref: string) => {
      forbidAgent('remove schedules')
      print(`Removed ${await removeJob(await profileOf(cron), ref)}.`)
    })
  subcommand(cron, 'output <id> [file]', 'print the result of a job’s latest run, or of another')
    .option('--list', 'list the kept outputs instead')
    .option('--json', 'print JSON')
    .action(async (ref: string, file: string | undefined, flags: OutputFlags) =>
      printOutput(await profileOf(cron), ref, file, flags),
    )
  jsonCommand(cron, 'run <id>', 'run a job now, and print its result').action(
    async (ref: string, flags: JsonOption) => (await import('./cron-run.ts')).runOne(cron, ref, flags),
  )
  jsonCommand(cron, 'tick', 'run the jobs that are due, and exit').action(async (flags: JsonOption) =>
    (await import('./cron-run.ts')).runDue(cron, flags),
  )
}

function draftOf(profile: Profile, flags: JobFlags): JobDraft {
  const { schedule, timezone, name, prompt, model, provider, baseUrl, repeat, workdir, skill, skills } = flags
  if (flags.script || !flags.agent)
    throw failure('onlyInHermes', { flag: flags.script ? '--script' : '--no-agent' })
  if (flags.deliver && flags.deliver !== 'local')
    throw failure('onlyInHermes', { flag: `--deliver ${flags.deliver}` })
  if (timezone && schedule === undefined) throw new UsageError('--timezone needs --schedule.')
  return {
    when: schedule,
    timezone,
    name,
    prompt,
    model,
    provider,
    baseUrl,
    repeat,
    deliver: flags.deliver ? 'local' : undefined,
    workdir: workdir && pathIn(profile, process.cwd(), workdir),
    skills: (skill ?? skills) && [...(skill ?? []), ...(skills ?? [])],
  }
}

async function edit(cron: Command, ref: string, flags: JobFlags): Promise<void> {
  forbidAgent('edit schedules')
  const profile = await profileOf(cron)
  const draft = draftOf(profile, flags)
  const { addSkill = [], removeSkill = [], clearSkills } = flags
  if (clearSkills || addSkill.length + removeSkill.length > 0) {
    const present = clearSkills ? [] : skillsOf(findEntry(await readEntries(profile), ref).entry)
    draft.skills = [...(draft.skills ?? present), ...addSkill].filter((name) => !removeSkill.includes(name))
  }
  if (Object.values(draft).every((value) => value === undefined))
    throw new UsageError('there is nothing to change. See: talaria cron edit --help')
  await printJob(profile, 'Changed', await editJob(profile, ref, draft), flags)
}
