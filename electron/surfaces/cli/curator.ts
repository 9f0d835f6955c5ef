import type { Command } from 'commander'
import type { Profile } from '#core/config'
import {
  archiveSkill,
  curatorStatus,
  keepSkill,
  restoreSkill,
  runCurator,
  setManaged,
  setPaused,
  setProtected,
} from '#core/features/curator'
import { listArchived, setAsideUsage } from '#core/skills'
import type { CuratorAction, CuratorStatus, IdlePin } from '#shared/curator'
import { groupDigits } from '#shared/lib'
import { explain, talariaFor } from '../lib/advice.ts'
import {
  EXIT,
  isoTime,
  localTime,
  note,
  print,
  printJson,
  printTable,
  shellWord,
  warn,
} from '../lib/output.ts'
import { forbidAgent, profileOf, type JsonOption } from './context.ts'
import { skillsCommand, type SkillAction } from './skill-context.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

export function define(curator: Command): void {
  jsonCommand(curator, 'status', 'show what is about to age out, and when the curator runs').action(
    (flags: JsonOption) => status(curator, flags),
  )
  subcommand(curator, 'run', 'mark idle skills stale and archive the oldest; nothing is ever deleted')
    .option('--dry-run', 'only say what it would do')
    .option('--json', 'print JSON')
    .action((flags: JsonOption & { dryRun?: boolean }) => run(curator, flags))
  for (const verb of ['pause', 'resume']) {
    const paused = verb === 'pause'
    subcommand(curator, verb, `${verb} automatic runs, here and in Hermes`).action(async () => {
      forbidAgent(`${verb} the curator`)
      await setPaused(await profileOf(curator), paused)
      print(`The curator is ${paused ? 'paused' : 'no longer paused'}.`)
    })
  }
  defineForSkills(curator)
  subcommand(curator, 'restore <names...>', 'bring archived skills back, each to its own category').action(
    async (names: string[]) => {
      forbidAgent('restore skills')
      const profile = await profileOf(curator)
      for (const name of names) print(`Restored ${name} to ${(await restoreSkill(profile, name)).dir}.`)
    },
  )
}

function defineForSkills(curator: Command): void {
  /** `act` resolves to what has become of the skill. */
  const add = (verb: string, about: string, act: SkillAction) =>
    skillsCommand(curator, verb, about, async (profile, skill) => `${skill.ref} ${await act(profile, skill)}`)

  add('protect', 'keep skills from ageing and from deletion; this loads nothing', async (profile, skill) => {
    await setProtected(profile, skill, true)
    return 'is protected.'
  }).alias('pin')
  add('unprotect', 'stop doing so', async (profile, skill) => {
    await setProtected(profile, skill, false)
    return 'is no longer protected.'
  }).alias('unpin')
  add('adopt', 'let the curator age skills of your own', async (profile, skill) => {
    await setManaged(profile, skill, true)
    const reason = (await curatorStatus(profile)).exempt.find(({ name }) => name === skill.ref)?.reason
    return reason
      ? `is handed over, but does not age for now. ${reason.message}.`
      : 'now ages when it is not used.'
  })
  add('release', 'stop doing so', async (profile, skill) => {
    await setManaged(profile, skill, false)
    return 'no longer ages.'
  })
  add('keep', 'count skills as used now', async (profile, skill) => {
    await keepSkill(profile, skill)
    return 'counts as used now.'
  })
  add('archive', 'move skills to the archive', async (profile, skill) => {
    const { folder } = await archiveSkill(profile, skill)
    return `is archived. To bring it back: ${talariaFor(profile)} curator restore ${shellWord(folder)}`
  })
}

/** Times go out as ISO text, like those of every other listing. */
const withTimes = (value: unknown): unknown =>
  JSON.parse(
    JSON.stringify(value, (key, inner: unknown) =>
      typeof inner === 'number' && /(At|Since)$/.test(key) ? isoTime(inner) : inner,
    ),
  )

function modeOf(profile: Profile, { rules, paused, nextRunAt }: CuratorStatus): string {
  if (!rules.enabled) return 'turned off (curator.enabled)'
  if (paused) return 'paused'
  if (!rules.automatic)
    return `by hand only; after a dry run, turn it on with: ${talariaFor(profile)} config set talaria.curator.enabled on`
  return `when idle${nextRunAt ? `, from ${localTime(nextRunAt)}` : ''}`
}

async function status(command: Command, { json }: JsonOption): Promise<void> {
  const profile = await profileOf(command)
  const found = await curatorStatus(profile)
  const archived = (await listArchived(profile)).map(({ name, folder }) => ({ name, folder }))
  const { rules, ageing, exempt, problems, lastRunAt, lastSummary } = found
  warn(problems)
  if (json) {
    const reasons = exempt.map(({ name, reason }) => ({ name, reason: reason.message }))
    printJson(
      withTimes({
        ...found,
        exempt: reasons,
        archived,
        problems: problems.map((fault) => ({ path: fault.path, message: explain(fault) })),
      }),
    )
    return
  }
  printTable([
    ['Runs', modeOf(profile, found)],
    ['Last run', lastRunAt ? `${localTime(lastRunAt)}  ${lastSummary ?? ''}` : 'never'],
    ['Ageing', `stale after ${rules.staleDays} days unused, archived after ${rules.archiveDays}`],
    ['Skills', `${ageing.length} that it may touch, ${exempt.length} that it never does`],
    ['Archived', archived.map(({ folder }) => folder).join(', ') || 'none'],
  ])
  if (ageing.length > 0) print('')
  printTable(
    ageing.map(({ ref, state, lastActiveAt, archiveAt }) => [
      state,
      ref,
      `last active ${localTime(lastActiveAt)}, due for the archive ${localTime(archiveAt)}`,
    ]),
  )
  for (const pin of found.idlePins) askAbout(profile, pin)
}

function askAbout(profile: Profile, { ref, idleSince, sessions, tokens }: IdlePin): void {
  print(
    `\n${ref} is pinned, but has had no real use since ${localTime(idleSince)}. It has cost about ${groupDigits(tokens)} tokens (sessions: ${sessions}).\n` +
      `Unpin it? ${talariaFor(profile)} skills unpin ${shellWord(ref)}, or: ${talariaFor(profile)} curator keep ${shellWord(ref)}`,
  )
}

function describe(profile: Profile, { to, outcome, pendingId, problem }: CuratorAction): string {
  const state = { active: 'active again', stale: 'marked stale', archived: 'archived' }[to]
  if (outcome === 'waiting')
    return `waits to be archived (review: ${talariaFor(profile)} skills diff ${pendingId})`
  if (problem) return `could not be archived. ${explain(problem)}`
  return outcome === 'planned' ? `would be ${state}` : state
}

async function run(command: Command, { dryRun, json }: JsonOption & { dryRun?: boolean }): Promise<void> {
  if (!dryRun) forbidAgent('run the curator')
  const profile = await profileOf(command)
  const report = await runCurator(profile, { dryRun })
  warn(await setAsideUsage(profile))
  if (report.actions.some(({ outcome }) => outcome === 'failed')) process.exitCode = EXIT.failed
  if (json) {
    const actions = report.actions.map(({ problem, ...action }) => ({
      ...action,
      error: problem && explain(problem),
    }))
    printJson(withTimes({ ...report, actions }))
    return
  }
  printTable(report.actions.map((action) => [action.name, describe(profile, action)]))
  if (report.actions.length === 0) print(`Nothing to do (skills checked: ${report.checked}).`)
  for (const pin of report.idlePins) askAbout(profile, pin)
  if (dryRun) note('This was a dry run: nothing has changed.')
}
