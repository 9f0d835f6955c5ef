import type { Command } from 'commander'
import { ignoresRules } from '#core/agent/open-session.ts'
import { configPath } from '#core/home/paths.ts'
import { listSkills } from '#core/skills/catalog.ts'
import { explain, problem } from '#shared/problem.ts'
import { truncate } from '#shared/text.ts'
import { forbidAgent, profileOf, settledProfile, type JsonOption } from './context.ts'
import { note, print, printJson, printTable, warn } from './output.ts'
import { defineReview } from './review.ts'
import { defineInstall } from './skills-install.ts'
import { defineTest } from './skills-test.ts'

export function define(skills: Command): void {
  skills
    .command('list')
    .description('list the skills, and whether each will load')
    .option('--json', 'print JSON')
    .action((flags: JsonOption) => list(skills, flags))
  skills
    .command('pin <names...>')
    .description('load skills in full into every new session')
    .action((names: string[]) => pin(skills, names, true))
  skills
    .command('unpin <names...>')
    .description('stop doing so')
    .action((names: string[]) => pin(skills, names, false))
  defineInstall(skills)
  defineTest(skills)
  defineReview(skills, 'skills')
}

async function list(command: Command, { json }: JsonOption): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  const { skills, brokenPins, problems } = await listSkills(profile, settings)
  const unpinned = ignoresRules(settings) ? 'HERMES_IGNORE_RULES is set, so no pinned skill is loaded' : null
  const rows = [
    ...skills.map(({ blocked, warnings: _, ...skill }) => {
      const reason = blocked?.message ?? (skill.pinned ? unpinned : null)
      return { ...skill, loads: reason === null, reason }
    }),
    ...brokenPins.map(({ name, problem: cause }) => ({
      name,
      ref: name,
      description: '',
      category: null,
      path: null,
      source: null,
      tokens: 0,
      pinned: true,
      enabled: false,
      loads: false,
      reason: explain(cause),
    })),
  ]
  const faults = [
    ...problems,
    ...skills.flatMap(({ warnings }) => warnings),
    ...brokenPins.map(({ name, problem: cause }) =>
      problem('pinSkipped', { name, cause, path: configPath(profile) }),
    ),
  ]

  if (json) {
    const all = [...(settings.broken ? [settings.broken] : []), ...settings.warnings, ...faults]
    printJson({
      skills: rows,
      problems: all.map((fault) => ({ path: fault.path ?? '', line: fault.line, message: explain(fault) })),
    })
    return
  }
  warn(faults)
  if (rows.length === 0) note('No skills yet.')
  printTable(
    rows
      .toSorted((a, b) => Number(b.pinned) - Number(a.pinned))
      .map(({ ref, pinned, loads, reason, description }) => [
        pinned ? (loads ? 'pinned' : 'pinned, will not load') : loads ? '' : 'will not load',
        ref,
        reason ?? truncate(description, 80),
      ]),
  )
}

async function pin(command: Command, names: string[], pinned: boolean): Promise<void> {
  forbidAgent('pin or unpin skills')
  const { setPinned } = await import('#core/changes/pins.ts')
  const profile = await profileOf(command)
  for (const name of names) {
    const { changed, skill } = await setPinned(profile, name, pinned)
    const shown = skill?.ref ?? name
    if (pinned && skill?.blocked) warn([problem('skillBlocked', { name: shown, reason: skill.blocked })])
    if (changed)
      print(`${pinned ? 'Pinned' : 'Unpinned'} ${shown}. Open sessions keep the prefix that they have.`)
    else print(`${shown} is ${pinned ? 'already' : 'not'} pinned.`)
  }
}
