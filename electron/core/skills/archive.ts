// Reads Hermes's `skills/.archive/`.
import { dirname } from 'node:path'
import { failure } from '#shared/problem.ts'
import { compareText } from '#shared/text.ts'
import type { Profile } from '../home/host.ts'
import { archiveDir } from './layout.ts'
import { findSkills, type FoundSkill } from './scan.ts'

/** A folder's name without the time that a clash added to it. */
export const unstamped = (folder: string) => folder.replace(/-\d{14}$/, '')

export async function listArchived(profile: Profile): Promise<FoundSkill[]> {
  const { skills } = await findSkills(profile.host, [{ dir: archiveDir(profile), source: 'profile' }])
  const dirs = new Set(skills.map(({ dir }) => dir))
  return skills.filter(({ dir }) => !dirs.has(dirname(dir)))
}

/** The exact folder first, else the newest copy of that name. */
export function archivedAs(archived: readonly FoundSkill[], asked: string): FoundSkill | undefined {
  const name = asked.trim().replace(/^.*\//, '')
  return (
    archived.find(({ folder }) => folder === name) ??
    archived
      .filter((skill) => skill.name === name || unstamped(skill.folder) === name)
      .toSorted((a, b) => compareText(b.folder, a.folder))[0]
  )
}

export async function findArchived(profile: Profile, name: string): Promise<FoundSkill> {
  const skill = archivedAs(await listArchived(profile), name)
  if (!skill) throw failure('notArchived', { name })
  return skill
}
