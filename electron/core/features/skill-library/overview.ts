import type { Profile, Settings } from '#core/config'
import { parseTime, sha256 } from '#core/platform'
import {
  agreedVariables,
  archivedAs,
  countIn,
  curatorRules,
  findProject,
  idlePin,
  isHandedOver,
  isNamedIn,
  isWithheld,
  listArchived,
  loadCatalog,
  loadSkill,
  nearestSkill,
  priceSkills,
  readLedger,
  readUsage,
  recognize,
  scanFolders,
  setAsideUsage,
  skillBlock,
  usableSkill,
  usageOf,
  type Catalog,
  type FoundSkill,
  type Skill,
  type UsageRecord,
} from '#core/skills'
import { estimateTokens } from '#shared/lib'
import { attempt, logged, problem, type Problem } from '#shared/problems'
import type { Pin, ProjectSkills, SkillFix, SkillList, SkillSummary } from '#shared/skills'

export const keyOf = ({ path }: Pick<FoundSkill, 'path'>) => sha256(path)

export async function listSkills(profile: Profile, settings: Settings, cwd?: string): Promise<SkillList> {
  const [catalog, archived, usage, ledger, setAside] = await Promise.all([
    loadCatalog(profile, settings, cwd),
    listArchived(profile),
    attempt(() => readUsage(profile)),
    attempt(() => readLedger(profile)),
    setAsideUsage(profile),
  ])
  const recognized = await recognize(profile, catalog).catch(logged('recognising skills'))
  const everySkill = [...(recognized?.skills ?? catalog.skills), ...(recognized?.archived ?? [])]
  const records = new Map(usage.ok ? everySkill.map((skill) => [skill.dir, usageOf(usage.value, skill)]) : [])
  const recordOf = ({ dir }: FoundSkill) => records.get(dir) ?? {}
  const [rules, now] = [curatorRules(settings), profile.host.now()]

  const pins: Pin[] = []
  for (const name of settings.config.skills.auto_load) {
    const found = catalog.resolve(name)
    const key = found.ok ? keyOf(found.value) : undefined
    const loaded = await attempt(() => loadSkill(usableSkill(catalog, name), settings))
    if (!loaded.ok) pins.push({ name, key, tokens: 0, ...pinFault(catalog, archived, name, loaded.problem) })
    else if (pins.some((pin) => pin.key === key)) pins.push({ name, key, tokens: 0 })
    else {
      const { skill } = loaded.value
      const entry = ledger.ok ? ledger.value.get(skill.identity.id) : undefined
      const idle = idlePin(skill, recordOf(skill), entry, rules, now)
      pins.push({ name, key, tokens: estimateTokens(skillBlock(loaded.value)), idle })
    }
  }

  const faults = [
    ...catalog.problems,
    ...[usage, ledger].flatMap((read) => (read.ok ? [] : [read.problem])),
    ...setAside,
  ]
  const prices = await priceSkills(catalog.skills, settings)
  return {
    skills: [...prices].map(([skill, tokens]) => ({
      ...summaryOf({ ...skill, tokens }, settings, recordOf(skill), pins),
      ownsName: ownsName(catalog, skill),
    })),
    pins,
    archived: archived.map((skill) => {
      const { folder, name, description } = skill
      return { folder, name, description, archivedAt: parseTime(recordOf(skill).archived_at) }
    }),
    problems: [...new Map(faults.map((fault) => [fault.message, fault])).values()],
  }
}

/** Whether the skill's name resolves to this skill. A withheld skill is never marked as shadowed. */
function ownsName(catalog: Catalog, skill: Skill): boolean {
  if (!isWithheld(skill)) return !skill.shadowedBy
  const named = catalog.resolve(skill.name)
  return named.ok && named.value === skill
}

function summaryOf(
  skill: Skill,
  settings: Settings,
  record: UsageRecord,
  pins: Pin[],
): Omit<SkillSummary, 'ownsName'> {
  const { name, ref, description, category, path, source, blocked, shadowedBy, warnings } = skill
  const key = keyOf(skill)
  const pin = pins.find((entry) => entry.key === key)
  return {
    key,
    name,
    ref,
    description,
    category,
    path,
    source,
    blocked,
    shadowedBy,
    warnings,
    route: blocked ? 'never' : pin ? 'pinned' : skill.indexed ? 'index' : 'byName',
    pinned: pin !== undefined,
    enabled: !skill.blockers.enabled,
    protected: Boolean(record.pinned),
    locked: isNamedIn(settings.config.talaria.locked_skills, skill),
    managed: source === 'profile' && isHandedOver(record),
    state: record.state === 'stale' ? 'stale' : 'active',
    tokens: pin?.tokens || skill.tokens,
    uses: countIn(record, 'use_count'),
    // Keeping or restoring a skill also sets `last_used_at`, so it counts only after a real use.
    lastUsedAt: countIn(record, 'use_count') > 0 ? parseTime(record.last_used_at) : undefined,
    variables: skill.variables.map((variable) => ({
      name: variable,
      isSet: Boolean(settings.env[variable]),
      agreed: agreedVariables(settings, skill.identity).includes(variable),
    })),
  }
}

/** Why a pinned name does not load, and the most likely fix. */
export function pinFault(
  catalog: Catalog,
  archived: FoundSkill[],
  name: string,
  cause: Problem,
): { problem: Problem; fix?: SkillFix } {
  const found = catalog.resolve(name)
  if (found.ok) return { problem: cause, fix: fixFor(catalog, found.value) }
  const shelved = found.problem.code === 'skillMissing' && archivedAs(archived, name)
  if (shelved)
    return {
      problem: problem('skillArchived', { name, folder: shelved.folder }),
      fix: { action: 'restore', folder: shelved.folder },
    }
  const nearest = nearestSkill(catalog, name)
  return { problem: cause, fix: nearest && { action: 'repin', name, to: nearest.ref } }
}

export function fixFor({ project }: Catalog, skill: Skill, blocker = skill.blocked): SkillFix | undefined {
  if (blocker && blocker === skill.blockers.trust && project) return { action: 'trust', path: project.dir }
  return blocker && blocker === skill.blockers.enabled
    ? { action: 'enable', key: keyOf(skill), ref: skill.ref }
    : undefined
}

/** Undefined outside a repository, or where it brings no skill. */
export async function previewProject(
  profile: Profile,
  settings: Settings,
  cwd: string,
): Promise<ProjectSkills | undefined> {
  const project = await findProject(profile, settings, cwd)
  if (!project) return undefined
  const trusting = structuredClone(settings)
  trusting.config.skills.trusted_project_dirs = [project.dir]
  const { skills } = await loadCatalog(profile, trusting, cwd)
  const brought = skills.filter(({ source }) => source === 'project')
  if (brought.length === 0) return undefined
  const scans = await scanFolders(profile.host, brought)
  const prices = await priceSkills(brought, settings)
  return {
    path: project.dir,
    trusted: project.trusted,
    skills: brought.map((skill, index) => ({
      key: keyOf(skill),
      name: skill.name,
      description: skill.description,
      tokens: prices.get(skill) ?? skill.tokens,
      blocked: skill.blocked,
      shadows: skills.find(({ shadowedBy }) => shadowedBy === skill.path)?.path,
      pinned: isNamedIn(settings.config.skills.auto_load, skill),
      findings: scans[index] ?? [],
    })),
  }
}
