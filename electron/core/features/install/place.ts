// Where a skill would be installed, and what already has that folder or name.
import { lstat, readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { loadSettings, type Profile } from '#core/config'
import { exists, ifAbsent } from '#core/platform'
import { checkName, creationRoot, loadCatalog, nestingClash, SKILL_FILE, type Skill } from '#core/skills'
import { problem, type Problem } from '#shared/problems'
import { folderName, isOwn } from './origins.ts'

export interface Place {
  dir: string
  /** The skill that it would be written over. */
  existing?: Skill
  /** The other skills in that one's folder. */
  nested?: Skill[]
  warnings: Problem[]
  refusal?: Problem
}

export async function placeSkill(
  profile: Profile,
  name: string,
  sourceFolder: string,
  category: string,
  updatedDir?: string,
): Promise<Place> {
  const settings = await loadSettings(profile)
  const { skills } = await loadCatalog(profile, settings)
  const namesakes = skills.filter((skill) => skill.name === name)
  const warnings = namesakes
    .filter((skill) => !isOwn(skill))
    .map(({ path }) => problem('installNamesake', { name, path }))

  const own = namesakes.filter(isOwn)
  // An update finds a skill that was renamed here, and gives it back its source's name if that is free.
  const updated = skills.find(({ dir }) => dir === updatedDir)
  const rival = updated && updated.name !== name && own[0]
  if (rival)
    return { dir: updated.dir, warnings, refusal: problem('skillExists', { name, path: rival.path }) }
  const existing = updated ?? own[0]
  if (existing) {
    const { dir } = existing
    const refs = own.map(({ ref }) => ref).join(', ')
    if (own.length > 1) return { dir, warnings, refusal: problem('installAmbiguous', { name, refs }) }
    if (await isLinked(dir)) return { dir, warnings, refusal: problem('installOverLink', { path: dir }) }
    if (category && category !== basename(dirname(dir))) warnings.push(problem('installStays', { path: dir }))
    return { dir, existing, nested: skills.filter((other) => other.dir.startsWith(join(dir, '/'))), warnings }
  }

  const root = creationRoot(profile, settings)
  const parent = join(root, category && checkName(category))
  const dir = join(parent, checkName(folderName(name) || folderName(sourceFolder) || name))
  const clash = nestingClash(skills, root, dir)
  if (clash) return { dir, warnings, refusal: clash }
  if (category && (await exists(join(parent, SKILL_FILE))))
    return { dir, warnings, refusal: problem('installFolderTaken', { path: parent }) }
  const isTaken =
    (await isLinked(dir)) ||
    (await readdir(dir).then(
      ({ length }) => length > 0,
      () => exists(dir),
    ))
  return { dir, warnings, refusal: isTaken ? problem('installFolderTaken', { path: dir }) : undefined }
}

async function isLinked(path: string): Promise<boolean> {
  return (await lstat(path).catch(ifAbsent()))?.isSymbolicLink() ?? false
}
