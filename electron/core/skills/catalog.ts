// The one resolver and the one set of filters. Listing, viewing, pinning and writing all go through here.
import { failure, phrase, problem, unwrap, type Phrase, type Problem, type Result } from '#shared/problem.ts'
import type { BrokenPin, SkillList } from '#shared/skills.ts'
import { compareText } from '#shared/text.ts'
import { TOOL_NAMES, TOOLSET_NAMES } from '#shared/tool-names.ts'
import { sha256 } from '../home/hash.ts'
import type { Profile } from '../home/host.ts'
import type { Settings } from '../home/settings.ts'
import { skillRoots } from './layout.ts'
import { scanSkills, type FoundSkill, type ScanResult } from './scan.ts'

export interface Skill extends FoundSkill {
  ref: string
  enabled: boolean
  blocked?: Phrase
  /** Whether it belongs in the index. A skill that does not may still load by name. */
  indexed: boolean
}

export interface Catalog {
  skills: Skill[]
  problems: Problem[]
  resolve(name: string): Result<Skill>
}

const ALWAYS_ENABLED = 'hermes-agent'
const PLATFORM_NAMES: Partial<Record<NodeJS.Platform, string>> = { darwin: 'macos', win32: 'windows' }
const CAPABILITIES: ReadonlySet<string> = new Set([...TOOL_NAMES, ...TOOLSET_NAMES])

export async function loadCatalog(profile: Profile, settings: Settings): Promise<Catalog> {
  const scan = await profile.host.offload(scanSkills, skillRoots(profile, settings))
  return buildCatalog(scan, settings.skills.disabled, profile.host.platform)
}

function buildCatalog(scan: ScanResult, disabled: string[], platform: NodeJS.Platform): Catalog {
  const skills = scan.skills.map((found) => filter(found, disabled, platform))
  const lookUp = indexNames(skills)

  for (const skill of skills) {
    const rivals = lookUp(skill.name)
    const [winner] = rivals
    const ref = spellings(skill).find((name) => lookUp(name).length === 1 && lookUp(name)[0] === skill)
    if (winner && (!rivals.includes(skill) || !ref)) {
      skill.blocked ??= phrase('skillShadowed', { path: winner.path })
      skill.indexed = false
    }
    skill.ref = ref ?? skill.name
    if (rivals.length > 1 && rivals.includes(skill)) {
      const warning = problem('skillNameShared', { path: skill.path, name: skill.name, ref: skill.ref })
      skill.warnings = [...skill.warnings, warning]
    }
  }

  return {
    skills: skills.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.path, b.path)),
    problems: scan.problems,
    resolve(asked) {
      const name = asked
        .trim()
        .replaceAll('\\', '/')
        .replace(/^\/|\/$/g, '')
      const matches = lookUp(name)
      const [skill] = matches
      if (skill && matches.length === 1) return { ok: true, value: skill }
      const refs = matches.map(({ ref }) => ref).join(', ')
      return {
        ok: false,
        problem: skill ? problem('skillAmbiguous', { name, refs }) : problem('skillMissing', { name }),
      }
    },
  }
}

/** The names that a skill answers to, the canonical one first. */
function spellings({ name, folder, category }: FoundSkill): string[] {
  return [name, `${category}/${name}`, `${category}/${folder}`, folder]
}

/** Finds the skills that a name means: those of the highest tier, and there a name before a folder. */
function indexNames(skills: Skill[]): (name: string) => Skill[] {
  const index = new Map<string, { rank: number; skills: Skill[] }>()
  for (const skill of skills) {
    for (const [position, name] of spellings(skill).entries()) {
      const rank = position === 0 || name === `${skill.category}/${skill.folder}` ? 0 : 1
      const known = index.get(name)
      const sameTier = known?.skills[0]?.source === skill.source
      // Two external folders may hold the very same path; no name could tell those apart, so the first wins.
      const hasTwin = () =>
        known?.skills.some((o) => o.category === skill.category && o.folder === skill.folder)
      if (!known || (sameTier && rank < known.rank)) index.set(name, { rank, skills: [skill] })
      else if (sameTier && rank === known.rank && !hasTwin()) known.skills.push(skill)
    }
  }
  return (name) => index.get(name)?.skills ?? []
}

function filter(found: FoundSkill, disabled: string[], platform: NodeJS.Platform): Skill {
  const enabled = found.name === ALWAYS_ENABLED || !spellings(found).some((name) => disabled.includes(name))
  const { platforms } = found
  const runsHere =
    platforms.length === 0 || platforms.some((name) => [platform, PLATFORM_NAMES[platform]].includes(name))
  const lacking = found.requires.filter((name) => !CAPABILITIES.has(name))

  let blocked: Phrase | undefined
  if (!enabled) blocked = phrase('skillDisabled')
  else if (!runsHere) blocked = phrase('skillOtherPlatform', { platforms: platforms.join(', ') })
  else if (lacking.length > 0) blocked = phrase('skillNeedsTools', { tools: lacking.join(', ') })

  const superseded = found.fallbackFor.some((name) => CAPABILITIES.has(name))
  const indexed = !blocked && !superseded && found.environments.length === 0
  return { ...found, ref: found.name, enabled, blocked, indexed }
}

/** A skill that a session may use, or the reason why not. */
export function usableSkill(catalog: Catalog, name: string): Skill {
  const skill = unwrap(catalog.resolve(name))
  if (skill.blocked) throw failure('skillBlocked', { name, reason: skill.blocked })
  return skill
}

/** The pinned skills in their order, each once however it was spelled. */
export function resolvePins(catalog: Catalog, names: string[]): { pinned: Skill[]; brokenPins: BrokenPin[] } {
  const pinned = new Set<Skill>()
  const brokenPins: BrokenPin[] = []
  for (const name of names) {
    const found = catalog.resolve(name)
    if (found.ok) pinned.add(found.value)
    else brokenPins.push({ name, problem: found.problem })
  }
  return { pinned: [...pinned], brokenPins }
}

export async function listSkills(profile: Profile, settings: Settings): Promise<SkillList> {
  const catalog = await loadCatalog(profile, settings)
  const { pinned, brokenPins } = resolvePins(catalog, settings.skills.pinned)
  const skills = catalog.skills.map((skill) => {
    const { name, ref, description, category, path, source, enabled, blocked, warnings, tokens } = skill
    return {
      key: sha256(path),
      name,
      ref,
      description,
      category,
      path,
      source,
      enabled,
      blocked,
      warnings,
      tokens,
      pinned: pinned.includes(skill),
    }
  })
  return { skills, brokenPins, problems: catalog.problems }
}
