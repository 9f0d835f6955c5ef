import { dirname, join } from 'node:path'
import type { Profile } from '#core/config'
import { exists } from '#core/platform'
import { compareText } from '#shared/lib'
import { failure } from '#shared/problems'
import { archiveDir } from './layout.ts'
import { findSkills, type FoundSkill } from './scan.ts'

/** A folder's name without the time that a clash added to it. */
export const unstamped = (folder: string) => folder.replace(/-\d{14}$/, '')

export async function listArchived(profile: Profile): Promise<FoundSkill[]> {
  const { skills } = await findSkills(profile.host, [{ dir: archiveDir(profile), source: 'profile' }])
  const dirs = new Set(skills.map(({ dir }) => dir))
  return skills.filter(({ dir }) => !dirs.has(dirname(dir)))
}

/** Where a skill goes: to its own folder's name, or with the stamp if the archive has that already. */
export async function placeInArchive(profile: Profile, folder: string, stamp: string): Promise<string> {
  const plain = join(archiveDir(profile), folder)
  return (await exists(plain)) ? `${plain}-${stamp}` : plain
}

const lastPart = (asked: string) => asked.trim().replace(/^.*\//, '')

/** The copy of that name with the latest stamp. */
export function archivedAs(archived: readonly FoundSkill[], asked: string): FoundSkill | undefined {
  const name = lastPart(asked)
  return archived
    .filter((skill) => [skill.name, skill.folder, unstamped(skill.folder)].includes(name))
    .toSorted((a, b) => compareText(b.folder, a.folder))[0]
}

/** An exact folder name wins, or the copy without a timestamp could never be chosen. */
export async function findArchived(profile: Profile, name: string): Promise<FoundSkill> {
  const archived = await listArchived(profile)
  const skill = archived.find(({ folder }) => folder === lastPart(name)) ?? archivedAs(archived, name)
  if (!skill) throw failure('notArchived', { name })
  return skill
}
