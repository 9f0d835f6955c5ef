// Reads what planning some skill operations needs, so that the planning itself is pure.
import { lstat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { LIMITS } from '#shared/limits.ts'
import { failure, unwrap } from '#shared/problem.ts'
import { parseJson, textOf, valueAt } from '#shared/values.ts'
import type { FileState } from '../home/file-edit.ts'
import { readState } from '../home/file-state.ts'
import type { Profile } from '../home/host.ts'
import { skillsDir } from '../home/paths.ts'
import { readText } from '../home/read-file.ts'
import type { Settings } from '../home/settings.ts'
import type { Catalog, Skill } from './catalog.ts'
import { listFiles, locateSkillFile } from './files.ts'
import { readFrontMatter } from './front-matter.ts'
import { skillLockPath, skillRoots, SUPPORT_FOLDERS } from './layout.ts'
import type { SkillOperation } from './operations.ts'
import { checkName, fileOf } from './validate.ts'

export interface SkillTarget {
  name: string
  /** The name to queue under. Older versions of Hermes find a skill by its folder alone. */
  queueName: string
  dir: string
  lock: string
  /** By path inside the skill. The key '' is the folder itself, where that is a link. */
  files: Map<string, FileState>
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
    const created = targets.find(({ name }) => name === operation.name)
    const place =
      operation.action === 'create'
        ? placeNew(profile, settings, catalog, operation)
        : (created ?? placeExisting(catalog, operation.name))
    const target = targets.find(({ dir }) => dir === place.dir) ?? {
      ...place,
      lock: skillLockPath(profile, place.dir),
      files: new Map<string, FileState>(),
    }
    if (operation.action === 'delete') {
      await checkDeletable(profile, catalog, unwrap(catalog.resolve(operation.name)))
      await readWholeFolder(target)
    } else {
      const file = fileOf(operation)
      target.files.set(file, await readState(await locateSkillFile(target.dir, file)))
    }
    targets.push(target)
  }
  return targets
}

function placeNew(profile: Profile, settings: Settings, catalog: Catalog, operation: SkillOperation) {
  const name = checkName(operation.name)
  const category = operation.category?.trim() ? checkName(operation.category.trim()) : ''
  const declared = textOf(readFrontMatter(operation.content ?? '').fields.name)
  const taken = catalog.skills.find((skill) =>
    [skill.name, skill.folder].some((n) => n === name || n === declared),
  )
  if (taken) throw failure('skillExists', { name: taken.name, path: taken.path })

  const root =
    skillRoots(profile, settings).find(({ source }) => source === 'created')?.dir ?? skillsDir(profile)
  // There it would be taken for another skill's support files, and never load.
  if (SUPPORT_FOLDERS.includes(name) && catalog.skills.some(({ dir }) => dir === join(root, category)))
    throw failure('skillName', { name })
  return { name, queueName: name, dir: join(root, category, name) }
}

function placeExisting(catalog: Catalog, name: string) {
  const skill = unwrap(catalog.resolve(name))
  const byFolder = catalog.resolve(skill.folder)
  return {
    name: skill.name,
    queueName: byFolder.ok && byFolder.value === skill ? skill.folder : skill.ref,
    dir: skill.dir,
  }
}

async function checkDeletable(profile: Profile, catalog: Catalog, { name, dir }: Skill): Promise<void> {
  const inner = catalog.skills.find((other) => other.dir.startsWith(join(dir, '/')))
  if (inner) throw failure('skillHoldsOthers', { name, other: inner.name })
  const usage = await readText(join(skillsDir(profile), '.usage.json'))
  if (valueAt(parseJson(usage?.text ?? ''), [name, 'pinned']) === true)
    throw failure('skillProtected', { name })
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
