// Where a skill would be installed, and what already has that folder or name.
import { lstat, readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { loadSettings, type Profile } from '#core/config'
import { exists, ifAbsent } from '#core/platform'
import { checkName, creationRoot, loadCatalog, SKILL_FILE, type Skill } from '#core/skills'
import { fold } from '#shared/lib'
import { problem, type Problem } from '#shared/problems'
import { isOwn } from './origins.ts'

export interface Place {
  dir: string
  /** The skill that it would be written over. */
  existing?: Skill
  /** The other skills in that one's folder. */
  nested?: Skill[]
  warnings: Problem[]
  refusal?: Problem
}

/** "PDF Tools" is a fine name for a skill, but not for its folder. */
function folderName(text: string): string {
  return fold(text)
    .replace(/[^a-z\d._-]+/g, '-')
    .replace(/^[._-]+/, '')
    .slice(0, 64)
    .replace(/[.-]+$/, '')
}

export async function placeSkill(
  profile: Profile,
  name: string,
  sourceFolder: string,
  category: string,
): Promise<Place> {
  const settings = await loadSettings(profile)
  const { skills } = await loadCatalog(profile, settings)
  const namesakes = skills.filter((skill) => skill.name === name)
  const warnings = namesakes
    .filter((skill) => !isOwn(skill))
    .map(({ path }) => problem('installNamesake', { name, path }))

  const own = namesakes.filter(isOwn)
  const [existing] = own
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
