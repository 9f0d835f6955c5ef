// The one resolver. Listing, viewing, pinning and writing all go through here.
import { distance } from 'fastest-levenshtein'
import { knownTools, loadSettings, type Host, type Profile, type Settings } from '#core/config'
import { compareText, fold } from '#shared/lib'
import {
  attempt,
  failure,
  logged,
  phrase,
  problem,
  unwrap,
  type Phrase,
  type Problem,
  type Result,
} from '#shared/problems'
import { placeOf } from '#shared/skills'
import { digestOfFiles, isOverruled, readFlagged } from './danger/overrule.ts'
import { BLOCKERS, blockersOf, disabledSkills, spellings, unlistedBecause, type Blockers } from './filters.ts'
import { matchSkills, type Identity } from './identity/match.ts'
import { readRegister } from './identity/register.ts'
import { skillRoots } from './layout.ts'
import { findProject, type Project } from './project.ts'
import { findSkills, type FoundSkill, type ScanResult } from './scan.ts'

export interface Skill extends FoundSkill {
  identity: Identity
  /** The shortest name that means this skill alone. */
  ref: string
  blockers: Blockers
  /** The first of the reasons in `blockers` that keep it from loading. */
  blocked?: Phrase
  shadowedBy?: string
  /** Whether it belongs in the index. A skill that does not may still load by name. */
  indexed: boolean
  /** Why it is left out of the index, though it may load by name. */
  unlisted?: Phrase
}

export interface Catalog {
  skills: Skill[]
  problems: Problem[]
  project?: Project
  resolve(name: string): Result<Skill>
}

/** A project's skill that is untrusted or dangerous. It is listed, but shadows none and cannot be changed. */
export const isWithheld = ({ blockers }: Skill) => Boolean(blockers.trust ?? blockers.scan)

/** With a working folder, the skills of its repository are in it too. */
export async function loadCatalog(profile: Profile, settings: Settings, cwd?: string): Promise<Catalog> {
  const { platform } = profile.host
  const project = await findProject(profile, settings, cwd)
  const own = await findSkills(profile.host, skillRoots(profile, settings))
  const brought: ScanResult = project
    ? await findSkills(profile.host, project.roots)
    : { skills: [], problems: [] }
  const gates = project ? await gatesOf(profile, settings, project, brought.skills) : []

  const disabled = disabledSkills(settings)
  const all = [...brought.skills, ...own.skills]
  const namesTools = all.some(({ requires, fallbackFor }) => requires.length + fallbackFor.length > 0)
  const tools = namesTools ? await knownTools(profile, settings) : []
  const known = await attempt(() => readRegister(profile))
  const trusted = all.filter((_, index) => !gates[index]?.trust)
  const matches = known.ok ? matchSkills(known.value, trusted) : []
  const identities = new Map(matches.map(({ seen, identity }) => [seen.dir, identity]))
  // Each is completed in place, since copying thousands of skills would slow every start.
  const skills = all.map((scanned, index): Skill => {
    const found = Object.assign(scanned, { identity: identities.get(scanned.dir) ?? { id: scanned.dir } })
    return Object.assign(found, {
      ref: found.name,
      blockers: { ...gates[index], ...blockersOf(found, disabled, platform, tools) },
      unlisted: unlistedBecause(found, settings, tools),
      indexed: false,
    })
  })
  return {
    ...nameAll(skills),
    project,
    problems: [...brought.problems, ...own.problems, ...(known.ok ? [] : [known.problem])],
  }
}

export const currentCatalog = async (profile: Profile, cwd?: string) =>
  loadCatalog(profile, await loadSettings(profile), cwd)

/** The safety scan's findings for each skill. */
export async function scanFolders(host: Host, skills: { dir: string }[]) {
  const { scanSkillFolders } = await import('./danger/scan-folder.ts')
  const dirs = skills.map(({ dir }) => dir)
  return host.offload(scanSkillFolders, dirs)
}

async function gatesOf(
  { host }: Profile,
  settings: Settings,
  project: Project,
  skills: FoundSkill[],
): Promise<Blockers[]> {
  if (skills.length === 0) return []
  if (!project.trusted) return skills.map(() => ({ trust: phrase('skillUntrusted', { path: project.dir }) }))
  const scans = await scanFolders(host, skills)
  return Promise.all(
    skills.map(async ({ dir }, index) => {
      const findings = scans[index] ?? []
      const grave = findings.find(({ severity }) => severity === 'critical')
      const flagged = await readFlagged(dir, findings).catch(logged('reading a flagged file', []))
      return grave && !isOverruled(settings, digestOfFiles(flagged))
        ? { scan: phrase('skillDangerous', { place: placeOf(grave) || '.', reason: grave.reason }) }
        : {}
    }),
  )
}

function nameAll(skills: Skill[]): Pick<Catalog, 'skills' | 'resolve'> {
  const lookUp = indexNames([...skills.filter((skill) => !isWithheld(skill)), ...skills.filter(isWithheld)])

  for (const skill of skills) {
    const rivals = lookUp(skill.name)
    const [winner] = rivals
    const isOwn = (name: string) => lookUp(name).length === 1 && lookUp(name)[0] === skill
    const ref = isOwn(skill.name) ? skill.name : spellings(skill).find(isOwn)
    if (winner && !isWithheld(skill) && (!rivals.includes(skill) || !ref)) {
      skill.blockers.shadow = phrase('skillShadowed', { path: winner.path })
      skill.shadowedBy = winner.path
    }
    skill.ref = ref ?? skill.name
    skill.blocked = BLOCKERS.map((blocker) => skill.blockers[blocker]).find(Boolean)
    skill.indexed = !skill.blocked && !skill.unlisted
    if (rivals.length > 1 && rivals.includes(skill)) {
      const warning = problem('skillNameShared', { path: skill.path, name: skill.name, ref: skill.ref })
      skill.warnings = [...skill.warnings, warning]
    }
  }

  return {
    skills: skills.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.path, b.path)),
    resolve(asked) {
      const name = asked
        .trim()
        .replaceAll('\\', '/')
        .replace(/^\/|\/$/g, '')
      // Skills from a plugin name each other as `plugin:skill`, but are installed under their own names.
      const spelled = [name, name.replace(':', '/'), name.replace(/^[\w.-]+:/, '')]
      const matches = spelled.map(lookUp).find(({ length }) => length > 0) ?? []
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

/** Returns a lookup by name. The source of highest precedence wins, and within it a name beats a folder. */
function indexNames(skills: Skill[]): (name: string) => Skill[] {
  const index = new Map<string, { rank: number; tier: string; skills: Skill[] }>()
  function enter(skill: Skill, name: string, rank: number): void {
    const tier = isWithheld(skill) ? 'withheld' : skill.source
    const known = index.get(name)
    if (!known || (tier === known.tier && rank < known.rank)) index.set(name, { rank, tier, skills: [skill] })
    else if (tier === known.tier && rank === known.rank && !hasTwin(known.skills, skill))
      known.skills.push(skill)
  }
  for (const skill of skills) {
    const { name, category, folder } = skill
    enter(skill, name, 0)
    enter(skill, `${category}/${folder}`, 0)
    if (name === folder) continue
    enter(skill, `${category}/${name}`, 1)
    enter(skill, folder, 1)
  }
  return (name) => index.get(name)?.skills ?? []
}

/** Two external folders may hold the very same path; no name could tell those apart, so the first wins. */
const hasTwin = (others: Skill[], { category, folder }: Skill) =>
  others.some((other) => other.category === category && other.folder === folder)

/** The skill that a mistyped name most likely meant, if any is close. */
export function nearestSkill({ skills }: Catalog, typed: string): Skill | undefined {
  const plain = (name: string) =>
    fold(name)
      .replace(/[\s_]+/g, '-')
      .replace(/^.*\//, '')
  const wanted = plain(typed.replace(/(\/SKILL)?\.md$/i, '')).slice(0, 200)
  const allowed = Math.max(1, Math.floor(wanted.length / 3))
  const gap = (name: string) =>
    Math.min(distance(wanted, name), wanted.length > 3 && name.startsWith(wanted) ? allowed : Infinity)
  return skills
    .filter((skill) => !isWithheld(skill) && !skill.shadowedBy)
    .map((skill) => ({ skill, gap: Math.min(gap(plain(skill.name)), gap(plain(skill.folder))) }))
    .filter((near) => near.gap <= allowed)
    .toSorted((a, b) => a.gap - b.gap)[0]?.skill
}

/** The skill of that name. If there is none, the failure names the nearest. */
export function namedSkill(catalog: Catalog, name: string): Skill {
  const found = catalog.resolve(name)
  const nearest = !found.ok && found.problem.code === 'skillMissing' && nearestSkill(catalog, name)
  if (nearest) throw failure('skillMistyped', { name, nearest: nearest.ref })
  return unwrap(found)
}

/** A skill that a session may use, or the reason why not. */
export function usableSkill(catalog: Catalog, name: string): Skill {
  const skill = namedSkill(catalog, name)
  if (skill.blocked) throw failure('skillBlocked', { name, reason: skill.blocked })
  return skill
}

/** The skills that some names mean, in their order, each once however it was spelled. */
export function resolveAll(catalog: Catalog, names: readonly string[]): Skill[] {
  const found = names.map((name) => catalog.resolve(name))
  return [...new Set(found.flatMap((result) => (result.ok ? [result.value] : [])))]
}
