// What a rename or a move would leave behind, since a change holds only files.
import { mkdir, readdir, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { editConfig, loadSettings, type Profile } from '#core/config'
import { ifAbsent } from '#core/platform'
import { disabledSkills, isNamedIn, loadCatalog } from '#core/skills'
import { withMember } from './config-list.ts'

/** A renamed skill stays locked, and stays disabled. The old entry stays too: it may also mean a namesake. */
export async function carrySwitches(profile: Profile, path: string, old: string): Promise<void> {
  const settings = await loadSettings(profile)
  const { skills } = await loadCatalog(profile, settings, dirname(path))
  const skill = skills.find((found) => found.path === path)
  if (!skill) return
  const lost = [
    { key: ['talaria', 'locked_skills'], names: settings.config.talaria.locked_skills },
    { key: ['skills', 'disabled'], names: disabledSkills(settings) },
  ].filter(({ names }) => isNamedIn(names, { ...skill, name: old }) && !isNamedIn(names, skill))
  if (lost.length > 0)
    await editConfig(profile, (values) =>
      lost.flatMap(({ key }) => withMember(values, key, (entry) => entry === skill.ref, skill.ref)),
    )
}

/** Git needs its empty folders, and Hermes restores no skill onto a folder that is still there. */
export async function carryEmptyFolders(from: string, to: string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true }).catch(ifAbsent())
  if (!entries?.every((entry) => entry.isDirectory())) return
  await mkdir(to, { recursive: true })
  for (const { name } of entries) await carryEmptyFolders(join(from, name), join(to, name))
  await rmdir(from)
}
