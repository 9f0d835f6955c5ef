import { dirname, join } from 'node:path'
import type { Profile, Settings } from '#core/config'
import { exists, isInside, realOrSame } from '#core/platform'
import { configuredDir, skillRoots, type SkillRoot } from './layout.ts'

export interface Project {
  /** The repository's root, with links resolved. */
  dir: string
  trusted: boolean
  roots: SkillRoot[]
}

export const projectSkillDirs = (dir: string) =>
  ['.hermes', '.agents'].map((name) => join(dir, name, 'skills'))

/** The folder that would be a skill's repository, going by its path alone. */
export const projectAbove = (skillDir: string) =>
  /^(.+?)[/\\]\.(?:hermes|agents)[/\\]skills(?:[/\\]|$)/.exec(skillDir)?.[1]

/** The nearest folder with a `.git`. The user's own home is never one, even if it holds their dotfiles. */
export async function repositoryOf({ host }: Profile, cwd: string): Promise<string | undefined> {
  const userHome = await realOrSame(host.userHome)
  for (let dir = await realOrSame(cwd); dir !== userHome; dir = dirname(dir)) {
    if (await exists(join(dir, '.git'))) return dir
    if (dirname(dir) === dir) break
  }
  return undefined
}

export function trustedRepositories(profile: Profile, settings: Settings): Promise<string[]> {
  return Promise.all(
    settings.config.skills.trusted_project_dirs.map((path) =>
      realOrSame(configuredDir(profile, settings, path)),
    ),
  )
}

export async function findProject(
  profile: Profile,
  settings: Settings,
  cwd?: string,
): Promise<Project | undefined> {
  const dir = cwd && settings.config.skills.project_discovery ? await repositoryOf(profile, cwd) : undefined
  if (!dir) return undefined
  const own = await Promise.all(skillRoots(profile, settings).map((root) => realOrSame(root.dir)))
  const roots: SkillRoot[] = []
  for (const path of projectSkillDirs(dir)) {
    // A folder that the profile loads anyway needs no trust, and must not be listed twice.
    const real = await realOrSame(path)
    if (!own.some((root) => isInside(root, real))) roots.push({ dir: path, source: 'project', within: dir })
  }
  return { dir, roots, trusted: (await trustedRepositories(profile, settings)).includes(dir) }
}

/** Every folder that the profile takes skills from, in any repository that it trusts. */
export async function skillFolders(profile: Profile, settings: Settings): Promise<string[]> {
  const dirs = [
    ...skillRoots(profile, settings).map(({ dir }) => dir),
    ...(await trustedRepositories(profile, settings)).flatMap(projectSkillDirs),
  ]
  const real = await Promise.all(dirs.map(realOrSame))
  return dirs.filter((_, at) => real.indexOf(real[at] ?? '') === at)
}
