import { isDisabled, soulPath, type Profile, type Settings } from '#core/config'
import { memoryOptions, readMemory, scanText, showableEntries } from '#core/memory'
import { collectIn, readText } from '#core/platform'
import { heldAs, loadCatalog, skillPart, type Catalog, type LoadedSkill } from '#core/skills'
import type { SessionOpening } from '#shared/chat'
import { normalizeNewlines } from '#shared/lib'
import { MEMORY_FILE_NAMES, MEMORY_TARGETS, type MemoryTarget } from '#shared/memory'
import { problem, type Problem } from '#shared/problems'
import { INDEX_LIMIT, indexBlock, memoryBlock } from './blocks.ts'
import { DEFAULT_IDENTITY, guidance } from './guidance.ts'
import { standingInstructions } from './instructions.ts'
import type { Part } from './prefix.ts'
import { capText, contextCap, projectContext } from './project-context.ts'
import { loadPinned, loadRequested, projectWarnings } from './skill-routes.ts'

export interface PrefixOptions {
  ignoreRules: boolean
  cwd: string
  skills: readonly string[]
  /** Hashes of the flagged entries that the user has trusted. */
  accepted: readonly string[]
}

export interface Gathered extends SessionOpening {
  parts: Part[]
  memoryTargets: MemoryTarget[]
  catalog: Catalog
}

/** Reads the parts of a prefix, most stable first. Nothing in them depends on the clock or the session. */
export async function gatherParts(
  profile: Profile,
  settings: Settings,
  options: PrefixOptions,
): Promise<Gathered> {
  const { ignoreRules } = options
  const warnings: Problem[] = []
  const memoryTargets = MEMORY_TARGETS.filter(
    (target) => !ignoreRules && memoryOptions(settings, target).enabled,
  )
  const catalog = await loadCatalog(profile, settings, options.cwd)
  const skillParts = await readSkillParts(catalog, settings, options, warnings)
  const parts: Part[] = [
    (!ignoreRules && (await readSoul(profile, settings, warnings))) || {
      kind: 'identity',
      name: 'Talaria',
      text: DEFAULT_IDENTITY,
    },
    {
      kind: 'guidance',
      name: 'guidance',
      text: guidance(
        isDisabled('memory', settings) ? [] : memoryTargets,
        isDisabled('skills', settings)
          ? undefined
          : { hasIndex: skillParts.some(({ kind }) => kind === 'index') },
      ),
    },
    ...(await standingInstructions(settings, options.cwd, warnings)),
    ...skillParts.filter(({ kind }) => kind !== 'index'),
    ...(ignoreRules ? [] : await projectContext(profile, settings, options.cwd, warnings)),
    ...skillParts.filter(({ kind }) => kind === 'index'),
  ]

  const snapshot: Gathered['snapshot'] = {}
  for (const target of memoryTargets) {
    const { file } = await readMemory(profile, settings, target)
    const shown = showableEntries(file.entries, options.accepted)
    const name = MEMORY_FILE_NAMES[target]
    if (file.problem) warnings.push(file.problem)
    else snapshot[target] = file.entries
    const withheld = file.entries.length - shown.length
    if (withheld > 0)
      warnings.push(problem('entriesWithheld', { file: name, path: file.path, entries: withheld }))
    if (file.entries.length > 0)
      parts.push({ kind: target, name, source: file.path, text: memoryBlock(file, shown) })
  }
  return {
    parts,
    memoryTargets,
    catalog,
    ignoreRules,
    cwd: options.cwd,
    skills: options.skills,
    snapshot,
    warnings,
  }
}

async function readSoul(
  profile: Profile,
  settings: Settings,
  warnings: Problem[],
): Promise<Part | undefined> {
  const source = soulPath(profile)
  const file = await readText(source).catch(collectIn(warnings, null))
  const whole = normalizeNewlines(file?.text ?? '').trim()
  const text = capText(whole, source, contextCap(settings), warnings)
  const [finding] = scanText(text)
  if (finding) warnings.push(problem('soulFlagged', { path: source, reason: finding.reason }))
  return text ? { kind: 'identity', name: 'SOUL.md', source, text } : undefined
}

async function readSkillParts(
  catalog: Catalog,
  settings: Settings,
  options: PrefixOptions,
  warnings: Problem[],
): Promise<Part[]> {
  const pinned = options.ignoreRules ? { skills: [], warnings: [] } : await loadPinned(catalog, settings)
  const present = pinned.skills.map(({ skill }) => skill.path)
  const requested = await loadRequested(catalog, settings, options.skills, present)
  warnings.push(...pinned.warnings, ...requested.warnings, ...projectWarnings(catalog))

  const partOf = (kind: Part['kind']) => (loaded: LoadedSkill) => ({
    kind,
    source: loaded.skill.path,
    ...skillPart(heldAs(loaded, settings, options.ignoreRules)),
  })
  const parts: Part[] = [...pinned.skills.map(partOf('pinned')), ...requested.skills.map(partOf('preloaded'))]

  const indexed = catalog.skills.filter((skill) => skill.indexed)
  if (indexed.length === 0 || isDisabled('skills', settings)) return parts
  const { text, detail } = indexBlock(indexed)
  const shortened = detail === 'names' ? 'indexNamesOnly' : 'indexCategoriesOnly'
  if (detail !== 'descriptions')
    warnings.push(problem(shortened, { skills: indexed.length, limit: INDEX_LIMIT }))
  return [...parts, { kind: 'index', name: 'index', text }]
}
