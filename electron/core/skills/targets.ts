// Reads what planning some skill operations needs, so that the planning itself is pure.
import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { skillsDir, type FileEdit, type Profile, type Settings } from '#core/config'
import { exists, ifAbsent, isInside, readState, type FileState } from '#core/platform'
import { LIMITS, textOf } from '#shared/lib'
import { failure, Failure, problem, unwrap, type Problem } from '#shared/problems'
import { findArchived, placeInArchive } from './archive.ts'
import { currentCatalog, isWithheld, type Catalog, type Skill } from './catalog.ts'
import { isSkillItself, skillNameIn } from './edits.ts'
import { listFiles, locateSkillFile } from './files.ts'
import { readFrontMatter } from './front-matter.ts'
import { usageOf } from './identity/records.ts'
import { creationRoot, skillLockPath, SUPPORT_FOLDERS } from './layout.ts'
import { isMove, type EditOperation, type MoveOperation, type SkillOperation } from './operations.ts'
import { projectAbove } from './project.ts'
import type { FoundSkill } from './scan.ts'
import { readUsage } from './usage-records.ts'
import { checkName, fileOf } from './validate.ts'

export interface SkillTarget {
  name: string
  /** The name to queue under. Older versions of Hermes find a skill by its folder alone. */
  queueName: string
  dir: string
  /** Absent for one that is being created. */
  skill?: Skill
  lock: string
  /** By path inside the skill. The key '' is the folder itself, where that is a link. */
  files: Map<string, FileState>
  /** Where an archive or a restore takes it. */
  movesTo?: string
  /** Every skill there is, so that a new name can be checked against theirs. */
  neighbours: readonly Skill[]
}

/** The target of each operation, in their order. Operations on one skill share one target. */
export async function readSkillTargets(
  profile: Profile,
  settings: Settings,
  catalog: Catalog,
  operations: readonly SkillOperation[],
): Promise<SkillTarget[]> {
  const targets: SkillTarget[] = []
  for (const operation of operations) {
    if (isMove(operation)) {
      targets.push(await readMove(profile, catalog, operation))
      continue
    }
    const created = targets.find(({ name }) => name === operation.name)
    const place =
      operation.action === 'create'
        ? placeNew(profile, settings, catalog, operation)
        : (created ?? placeExisting(catalog, operation.name))
    const clash =
      operation.action === 'create' && nestingClash(targets, creationRoot(profile, settings), place.dir)
    if (clash) throw new Failure(clash)
    const target = targets.find(({ dir }) => dir === place.dir) ?? targetAt(profile, catalog, place)
    if (operation.action === 'delete') {
      await checkRemovable(profile, catalog, target)
      await readWholeFolder(target)
    } else {
      const file = fileOf(operation)
      target.files.set(file, await readState(await locateSkillFile(target.dir, file)))
    }
    targets.push(target)
  }
  return targets
}

function targetAt(
  profile: Profile,
  { skills }: Catalog,
  place: Omit<SkillTarget, 'lock' | 'files' | 'neighbours'>,
): SkillTarget {
  return { ...place, lock: skillLockPath(profile, place.dir), files: new Map(), neighbours: skills }
}

async function readMove(profile: Profile, catalog: Catalog, operation: MoveOperation): Promise<SkillTarget> {
  if (operation.action === 'restore') {
    const { name, folder, dir } = await findArchived(profile, operation.name)
    await checkRestorable(catalog, name, operation.to)
    const target = targetAt(profile, catalog, { name, queueName: folder, dir, movesTo: operation.to })
    target.lock = skillLockPath(profile, operation.to)
    await readWholeFolder(target)
    return target
  }

  const place = placeExisting(catalog, operation.name)
  const { name, source, folder } = place.skill
  if (source !== 'profile' && source !== 'created') throw failure('archiveNotOurs', { name, path: place.dir })
  const movesTo = await placeInArchive(profile, folder, operation.stamp)
  const target = targetAt(profile, catalog, { ...place, movesTo })
  await checkRemovable(profile, catalog, target)
  if (await isLinked(profile, place.skill))
    throw failure('archiveNotOurs', { name, path: await realpath(place.skill.path) })
  if (await exists(movesTo)) throw failure('skillExists', { name, path: movesTo })
  await readWholeFolder(target)
  return target
}

/** Whether its SKILL.md is reached through a link below the profile's skills folder, and so lives elsewhere. */
export async function isLinked(profile: Profile, { dir, path }: FoundSkill): Promise<boolean> {
  const root = isInside(skillsDir(profile), dir) ? skillsDir(profile) : dirname(dir)
  return (await realpath(path)) !== join(await realpath(root), relative(root, path))
}

function findNamed(skills: readonly Skill[], names: string[]): Skill | undefined {
  return skills.find(
    (skill) => !isWithheld(skill) && (names.includes(skill.name) || names.includes(skill.folder)),
  )
}

/** It throws if an archived skill's name, or the folder that it would go back to, is taken. */
export async function checkRestorable({ skills }: Catalog, name: string, to: string): Promise<void> {
  // An external skill of the same name is no clash, since the restored skill shadows it as before.
  const taken = findNamed(
    skills.filter(({ source }) => source !== 'external'),
    [name],
  )
  if (taken || (await listFiles(to).catch(ifAbsent([]))).length > 0)
    throw failure('restoreTaken', { name, path: taken?.dir ?? to })
}

export function checkFree(skills: readonly Skill[], names: string[]): void {
  const taken = findNamed(skills, names)
  if (taken) throw failure('skillExists', { name: taken.name, path: taken.path })
}

function placeNew(profile: Profile, settings: Settings, catalog: Catalog, operation: EditOperation) {
  const name = checkName(operation.name)
  const category = operation.category?.trim() ? checkName(operation.category.trim()) : ''
  const declared = textOf(readFrontMatter(operation.content ?? '').fields.name)
  checkFree(catalog.skills, [name, declared])

  const root = creationRoot(profile, settings)
  // There it would be taken for another skill's support files, and never load.
  if (SUPPORT_FOLDERS.includes(name) && !category && catalog.skills.some(({ dir }) => dir === root))
    throw failure('skillName', { name })
  const dir = join(root, category, name)
  const clash = nestingClash(catalog.skills, root, dir)
  if (clash) throw new Failure(clash)
  return { name, queueName: name, dir }
}

/** Why no skill may go in `dir`: it would hold others or lie inside one, and the outer one could not be deleted. */
export function nestingClash(
  skills: readonly { dir: string }[],
  root: string,
  dir: string,
): Problem | undefined {
  // Case is ignored, as it is on macOS and Windows.
  const holds = (outer: string, inner: string) =>
    inner.toLowerCase().startsWith(join(outer, '/').toLowerCase())
  if (skills.some((skill) => holds(dir, skill.dir)))
    return problem('skillNamedLikeCategory', { name: basename(dir), path: dir })
  const outer = skills.find(
    (skill) => skill.dir !== root && isInside(root, skill.dir) && holds(skill.dir, dir),
  )
  return outer && problem('categoryNamedLikeSkill', { name: basename(outer.dir), path: outer.dir })
}

function placeExisting(catalog: Catalog, name: string) {
  const skill = unwrap(catalog.resolve(name))
  if (isWithheld(skill) && skill.blocked) throw failure('skillBlocked', { name, reason: skill.blocked })
  const byFolder = catalog.resolve(skill.folder)
  return {
    name: skill.name,
    queueName: byFolder.ok && byFolder.value === skill ? skill.folder : skill.ref,
    dir: skill.dir,
    skill,
  }
}

async function checkRemovable(
  profile: Profile,
  catalog: Catalog,
  { name, dir, skill }: SkillTarget,
): Promise<void> {
  const inner = catalog.skills.find((other) => other.dir.startsWith(join(dir, '/')))
  if (inner) throw failure('skillHoldsOthers', { name, other: inner.name })
  if (skill && usageOf(await readUsage(profile), skill).pinned) throw failure('skillProtected', { name })
}

/** History keeps every byte of a deleted skill. Of a linked one, only the link goes. */
async function readWholeFolder({ dir, files }: SkillTarget): Promise<void> {
  let bytes = 0
  for (const file of (await lstat(dir)).isSymbolicLink() ? [''] : await listFiles(dir)) {
    const state = await readState(join(dir, file), true)
    files.set(file, state)
    bytes += state?.bytes.length ?? 0
    if (bytes > LIMITS.skillFolderBytes) {
      throw failure('skillTooLargeToDelete', {
        name: basename(dir),
        mebibytes: LIMITS.skillFolderBytes / 2 ** 20,
      })
    }
  }
}

/** For edits that are made of bytes. It throws if one gives a skill the name of another. */
export async function checkRenames(profile: Profile, edits: readonly FileEdit[]): Promise<void> {
  for (const edit of edits) {
    const { path, before, after } = edit
    if (edit.subsystem !== 'skills' || !before || !after || !isSkillItself(edit)) continue
    const name = skillNameIn(edit, after)
    if (name === skillNameIn(edit, before)) continue
    const { skills } = await currentCatalog(profile, projectAbove(path))
    checkFree(
      skills.filter((skill) => skill.path !== path),
      [name],
    )
  }
}
