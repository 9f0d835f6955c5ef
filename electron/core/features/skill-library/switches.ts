// The user's settings for one skill or one repository. Like pins, they stay out of the gate and the history.
import { withMember } from '#core/changes'
import { editConfig, loadSettings, type Profile } from '#core/config'
import { exists, realOrSame } from '#core/platform'
import {
  ALWAYS_ENABLED,
  configuredDir,
  repositoryOf,
  settleSkill,
  settleSkills,
  spellings,
  trustedRepositories,
  variableKeys,
  type Skill,
} from '#core/skills'
import { failure, logged } from '#shared/problems'

const meaning = (skill: Skill) => (entry: string) => spellings(skill).includes(entry)

/** So that the switch follows the skill from now on. It works by name even if this fails. */
const register = (profile: Profile, { dir }: Skill) =>
  settleSkills(profile, [dir]).catch(logged('registering skills'))

/** Each resolves to whether anything changed. Enabling also lifts a ban for the window and the command line. */
export async function setEnabled(profile: Profile, skill: Skill, enabled: boolean): Promise<boolean> {
  if (!enabled && skill.name === ALWAYS_ENABLED) throw failure('skillAlwaysEnabled', { name: skill.name })
  await register(profile, skill)
  return editConfig(profile, (values) => [
    ...withMember(values, ['skills', 'disabled'], meaning(skill), !enabled && skill.ref),
    ...(enabled ? withMember(values, ['skills', 'platform_disabled', 'cli'], meaning(skill), false) : []),
  ])
}

export async function setLocked(profile: Profile, skill: Skill, locked: boolean): Promise<boolean> {
  await register(profile, skill)
  return editConfig(profile, (values) =>
    withMember(values, ['talaria', 'locked_skills'], meaning(skill), locked && skill.ref),
  )
}

/** Agrees to the variables that the skill asks for now. One that it adds later needs a new agreement. */
export async function setVariablesAgreed(profile: Profile, skill: Skill, agreed: boolean): Promise<boolean> {
  if (agreed && skill.variables.length === 0) throw failure('skillNeedsNoVariables', { name: skill.name })
  if (skill.blockers.trust) {
    if (!agreed) return false
    throw failure('skillBlocked', { name: skill.name, reason: skill.blockers.trust })
  }
  const { id, name, holdsName, source } = await settleSkill(profile, skill)
  const keys = variableKeys({ id, heldName: holdsName ? name : undefined })
  const chosen = agreed && keys.at(source === 'project' ? -1 : 0)
  return editConfig(profile, () =>
    keys.map((key) => [['talaria', 'skill_env', key], key === chosen ? skill.variables : undefined]),
  )
}

/** A repository that has been moved or deleted can still be untrusted, by its old path. */
export async function setTrusted(
  profile: Profile,
  folder: string,
  trusted: boolean,
): Promise<{ dir: string; changed: boolean }> {
  const settings = await loadSettings(profile)
  const known = await trustedRepositories(profile, settings)
  const real = await realOrSame(folder)
  const dir =
    !trusted && known.includes(real) ? real : (await exists(real)) && (await repositoryOf(profile, real))
  if (!dir) throw failure('notARepository', { path: folder })

  const spelled = settings.config.skills.trusted_project_dirs
    .filter((_, index) => known[index] === dir)
    .map((path) => configuredDir(profile, settings, path))
  const meansIt = (entry: string) => spelled.includes(configuredDir(profile, settings, entry))
  const changed = await editConfig(profile, (values) =>
    withMember(values, ['skills', 'trusted_project_dirs'], meansIt, trusted && dir),
  )
  return { dir, changed }
}
