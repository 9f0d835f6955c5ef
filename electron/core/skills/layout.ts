import { basename, join, resolve } from 'node:path'
import { skillsDir, type Profile, type Settings } from '#core/config'
import { expandPath, sha256 } from '#core/platform'
import type { SkillSource } from '#shared/skills'

export const SKILL_FILE = 'SKILL.md'
export const SUPPORT_FOLDERS = ['references', 'templates', 'scripts', 'assets']

/** Hermes's fixed list. Other dot-folders do hold skills. */
export const SKIPPED_FOLDERS: ReadonlySet<string> = new Set(
  `.git .github .hub .archive .curator_backups .locks .hermes-dist .venv venv node_modules site-packages
   __pycache__ .tox .nox .pytest_cache .mypy_cache .ruff_cache`.split(/\s+/),
)

export interface SkillRoot {
  dir: string
  source: SkillSource
  /** Links are followed only as far as this folder. */
  within?: string
}

export const archiveDir = (profile: Profile) => join(skillsDir(profile), '.archive')

/** A folder as config.yaml names it. */
export function configuredDir(profile: Profile, { env }: Settings, path: string): string {
  return resolve(profile.dir, expandPath(path, env, profile.host.userHome, profile.host.platform))
}

/** In order of precedence. A trusted project's come before them all. */
export function skillRoots(profile: Profile, settings: Settings): SkillRoot[] {
  const { skills } = settings.config
  const at = (source: SkillSource) => (path: string) => ({
    dir: configuredDir(profile, settings, path),
    source,
  })
  return [
    { dir: skillsDir(profile), source: 'profile' },
    ...[skills.create_dir].filter(Boolean).map(at('created')),
    ...skills.external_dirs.map(at('external')),
  ]
}

export const creationRoot = (profile: Profile, settings: Settings) =>
  skillRoots(profile, settings).find(({ source }) => source === 'created')?.dir ?? skillsDir(profile)

export function skillLockPath(profile: { dir: string }, skillDir: string): string {
  return join(skillsDir(profile), '.locks', `${sha256(basename(skillDir))}.lock`)
}

/** How history names a skill's file. The first part stands for the folder, so it must stay one part. */
export function skillLabel(name: string, file: string): string {
  return [name.replaceAll('/', '-'), file].filter(Boolean).join('/')
}

/** The part of an edit that says which file of a skill it is about. */
export function skillFileAt({ name, dir, lock }: { name: string; dir: string; lock: string }, file: string) {
  return { subsystem: 'skills', label: skillLabel(name, file), path: join(dir, file), lock } as const
}
