// The skills that go to the model in full: the pinned ones, and those asked for with --skills.
import type { Settings } from '#core/config'
import { loadSkill, usableSkill, type Catalog, type LoadedSkill, type Skill } from '#core/skills'
import { attempt, failure, problem, type Problem } from '#shared/problems'

export interface Loaded {
  skills: LoadedSkill[]
  warnings: Problem[]
}

async function loadEach(catalog: Catalog, settings: Settings, names: readonly string[], sessionId?: string) {
  const skills = new Map<string, LoadedSkill>()
  const faults: { name: string; cause: Problem }[] = []
  for (const name of names) {
    const loaded = await attempt(() => loadSkill(usableSkill(catalog, name), settings, sessionId))
    if (loaded.ok) skills.set(loaded.value.skill.path, loaded.value)
    else faults.push({ name, cause: loaded.problem })
  }
  const remarks = [...skills.values()].flatMap(({ skill, lackingTools = [] }) =>
    lackingTools.length > 0
      ? problem('skillLacksTools', { name: skill.name, tools: lackingTools.join(', ') })
      : [],
  )
  return { skills: [...skills.values()], faults, remarks }
}

/** A pin that does not load warns and is skipped. */
export async function loadPinned(catalog: Catalog, settings: Settings): Promise<Loaded> {
  const { skills, faults, remarks } = await loadEach(catalog, settings, settings.config.skills.auto_load)
  return { skills, warnings: [...faults.map((fault) => problem('pinSkipped', fault)), ...remarks] }
}

/** Leaves out the skills whose SKILL.md is among `present`. It throws if none of the names loads. */
export async function loadRequested(
  catalog: Catalog,
  settings: Settings,
  names: readonly string[],
  present: readonly (string | undefined)[],
  sessionId?: string,
): Promise<Loaded & { named: Skill[] }> {
  const { skills, faults, remarks } = await loadEach(catalog, settings, names, sessionId)
  const [fault] = faults
  if (fault && skills.length === 0)
    throw failure('noRequestedSkill', { names: names.join(', '), cause: fault.cause })
  return {
    named: skills.map(({ skill }) => skill),
    skills: skills.filter(({ skill }) => !present.includes(skill.path)),
    warnings: [...faults.map((skipped) => problem('requestSkipped', skipped)), ...remarks],
  }
}

/** Warns of a repository's skills that are untrusted or blocked by the scan. */
export function projectWarnings({ project, skills }: Catalog): Problem[] {
  const untrusted = skills.filter(({ blockers }) => blockers.trust).length
  if (project && untrusted > 0) return [problem('projectUntrusted', { path: project.dir, skills: untrusted })]
  return skills.flatMap(({ name, blockers }) =>
    blockers.scan ? [problem('skillBlocked', { name, reason: blockers.scan })] : [],
  )
}
