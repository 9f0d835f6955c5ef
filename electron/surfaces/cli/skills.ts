import type { Command } from 'commander'
import { loadSettings, type Profile, type Settings } from '#core/config'
import {
  listSkills,
  setEnabled,
  setLocked,
  setPinned,
  setVariablesAgreed,
} from '#core/features/skill-library'
import {
  disabledSkills,
  isNamedIn,
  listSupportFiles,
  loadCatalog,
  readSkillFile,
  type Skill,
} from '#core/skills'
import { failure, problem } from '#shared/problems'
import { note, print, printJson, warn } from '../lib/output.ts'
import { defineApprovals } from './approvals.ts'
import { forbidAgent, profileOf, runsAsAgent, type JsonOption } from './context.ts'
import { skillOf, skillsCommand } from './skill-context.ts'
import { defineInstall } from './skills-install.ts'
import { list, notePrice } from './skills-list.ts'
import { defineTest } from './skills-test.ts'
import { trust } from './skills-trust.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

const KEPT = 'Open sessions keep the prefix that they have.'

export function define(skills: Command): void {
  jsonCommand(skills, 'list', 'list the skills, and whether each will load').action((flags: JsonOption) =>
    list(skills, flags),
  )
  jsonCommand(skills, 'view <name> [file]', 'print a skill, or one of its support files').action(
    (name: string, file: string | undefined, flags: JsonOption) => view(skills, name, file, flags),
  )
  subcommand(skills, 'pin <names...>', 'load skills in full into every new session').action(
    (names: string[]) => pin(skills, names, true),
  )
  subcommand(skills, 'unpin <names...>', 'stop doing so').action((names: string[]) =>
    pin(skills, names, false),
  )
  defineSwitches(skills)
  subcommand(skills, 'trust [dir]', 'let a repository’s skills load in sessions that work in it').action(
    (dir?: string) => trust(skills, dir ?? '.', true),
  )
  subcommand(skills, 'untrust [dir]', 'stop doing so').action((dir?: string) =>
    trust(skills, dir ?? '.', false),
  )
  defineInstall(skills)
  defineTest(skills)
  defineApprovals(skills, 'skills')
}

function defineSwitches(skills: Command): void {
  const switches = [
    ['enable', 'let skills load again', setEnabled, true, `is enabled. ${KEPT}`],
    ['disable', 'keep skills from loading by any route', setEnabled, false, `is disabled. ${KEPT}`],
    ['lock', 'queue every change that the agent makes to these skills', setLocked, true, 'is locked.'],
    ['unlock', 'stop doing so', setLocked, false, 'is unlocked.'],
    [
      'allow-env',
      'give commands the variables that these skills ask for',
      setVariablesAgreed,
      true,
      'gets its variables.',
    ],
    ['deny-env', 'stop doing so', setVariablesAgreed, false, 'gets no variables.'],
  ] as const
  for (const [verb, about, set, on, state] of switches) {
    skillsCommand(skills, verb, about, async (profile, skill) => {
      const alsoSwitched = await othersSwitchedBy(profile, skill, () => set(profile, skill, on))
      for (const { ref, path } of alsoSwitched)
        note(`warning: This ${verb}s ${ref} too (${path}), since one entry in config.yaml names both.`)
      return `${skill.ref} ${state}${verb === 'allow-env' ? ` They are: ${skill.variables.join(', ')}.` : ''}`
    })
  }
}

/** As in Hermes, an entry means every skill that has it as its name or as its folder. */
async function othersSwitchedBy(
  profile: Profile,
  skill: Skill,
  change: () => Promise<boolean>,
): Promise<Skill[]> {
  const before = await loadSettings(profile)
  if (!(await change())) return []
  const after = await loadSettings(profile)
  const differs = (other: Skill) =>
    [disabledSkills, ({ config }: Settings) => config.talaria.locked_skills].some(
      (namesIn) => isNamedIn(namesIn(before), other) !== isNamedIn(namesIn(after), other),
    )
  const { skills } = await loadCatalog(profile, after, process.cwd())
  return skills.filter((other) => other.path !== skill.path && differs(other))
}

async function view(
  command: Command,
  name: string,
  file: string | undefined,
  { json }: JsonOption,
): Promise<void> {
  const { skill } = await skillOf(command, name)
  // The user may read what cannot load; the agent may not get round the filters this way.
  if (skill.blocked && runsAsAgent()) throw failure('skillBlocked', { name, reason: skill.blocked })
  if (skill.blocked) warn([problem('skillBlocked', { name, reason: skill.blocked })])
  warn(skill.warnings)
  const content = await readSkillFile(skill.dir, file)
  const { description, path, source } = skill
  if (json)
    printJson({
      name: skill.name,
      description,
      path,
      source,
      content,
      files: await listSupportFiles(skill.dir),
    })
  else print(content.replace(/\n$/, ''))
}

async function pin(command: Command, names: string[], pinned: boolean): Promise<void> {
  forbidAgent('pin or unpin skills')
  const profile = await profileOf(command)
  for (const name of names) {
    const { changed, skill } = await setPinned(profile, name, pinned, process.cwd())
    const shown = skill?.ref ?? name
    if (pinned && skill?.blocked) warn([problem('skillBlocked', { name: shown, reason: skill.blocked })])
    if (changed) print(`${pinned ? 'Pinned' : 'Unpinned'} ${shown}. ${KEPT}`)
    else print(`${shown} is ${pinned ? 'already' : 'not'} pinned.`)
  }
  if (!pinned) return
  const settings = await loadSettings(profile)
  await notePrice(settings, (await listSkills(profile, settings, process.cwd())).pins)
}
