import type { Command } from 'commander'
import type { Profile } from '#core/config'
import { loadCatalog, namedSkill, type Skill } from '#core/skills'
import { assertNever } from '#shared/lib'
import { Failure } from '#shared/problems'
import type { SkillFix } from '#shared/skills'
import { talariaFor } from '../lib/advice.ts'
import { print, shellWord } from '../lib/output.ts'
import { forbidAgent, settledProfile } from './context.ts'
import { subcommand } from './subcommand.ts'

/** Resolves to the line to print. */
export type SkillAction = (profile: Profile, skill: Skill) => Promise<string>

/** A subcommand, for the user only, that acts on each named skill. A wrong name stops it before any change. */
export function skillsCommand(command: Command, verb: string, about: string, act: SkillAction) {
  return subcommand(command, `${verb} <names...>`, about).action(async (names: string[]) => {
    forbidAgent(`${verb} skills`)
    const { profile, settings } = await settledProfile(command)
    if (settings.broken) throw new Failure(settings.broken)
    const catalog = await loadCatalog(profile, settings, process.cwd())
    for (const skill of new Set(names.map((name) => namedSkill(catalog, name))))
      print(await act(profile, skill))
  })
}

/** A fix as the commands that make it. */
export function fixCommand(fix: SkillFix, profile: Profile): string {
  const run = (command: string, word: string) => `${talariaFor(profile)} ${command} ${shellWord(word)}`
  switch (fix.action) {
    case 'repin':
      return `${run('skills unpin', fix.name)} && ${run('skills pin', fix.to)}`
    case 'unpin':
      return run('skills unpin', fix.name)
    case 'pin':
    case 'enable':
      return run(`skills ${fix.action}`, fix.ref)
    case 'edit':
      return 'Say when to use it, in the first 60 characters of its description.'
    case 'restore':
      return run('curator restore', fix.folder)
    case 'ask':
      return run('doctor --skill', fix.ref)
    case 'trust':
      return run('skills trust', fix.path)
    case 'newSession':
      return 'Start a new session, without --resume, --continue, --ignore-rules or HERMES_IGNORE_RULES.'
    default:
      return assertNever(fix)
  }
}

export async function skillOf(command: Command, name: string) {
  const { profile, settings } = await settledProfile(command)
  return { profile, skill: namedSkill(await loadCatalog(profile, settings, process.cwd()), name) }
}
