// The skills in whose folders a fenced command may write. What it changes there is compared afterwards.
import { readdir } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { isFollowed } from '#core/changes'
import type { FileEdit, Profile } from '#core/config'
import { existingPaths, exists, expandPath, ifAbsent, isInside } from '#core/platform'
import { projectSkillDirs, realOrSame, repositoryOf, SKILL_FILE } from '#core/skills'
import type { CallContext } from './context.ts'
import type { ParsedCommand } from './parse-command.ts'

/** With these, the package managers record what they install. */
const MANIFEST = /(^|\/)(package(-lock)?\.json|[^/]*\.lock|pnpm-lock\.yaml|go\.sum)$/
/** Each mount slows the start of the command. */
const MOST_KEPT_FILES = 40

export interface OpenSkills {
  /** The skill folders of the working repository, which Git must be able to check out. */
  inRepository: string[]
  /** The folders of the skills that the command names, and their subfolders. */
  folders: string[]
  /** Their files that stay read-only. */
  keptFiles: string[]
  /** Whether a change may be the command's. */
  covers(this: void, edit: FileEdit): boolean
}

/** The skills whose folders the command names or starts in. */
async function skillsNamed(
  profile: Profile,
  roots: string[],
  { parts }: ParsedCommand,
  cwd: string,
): Promise<string[]> {
  const { userHome, platform } = profile.host
  const variables = { HOME: userHome, HERMES_HOME: profile.dir }
  const words = parts
    .flatMap((part) => part.words)
    .filter((word) => !/\n/.test(word))
    .slice(0, 200)
  const found = new Set<string>()
  for (const word of new Set(['.', ...words])) {
    const path = resolve(cwd, expandPath(word.replace(/^--?[\w-]+=/, ''), variables, userHome, platform))
    for (
      let dir = path;
      roots.some((root) => isInside(root, dir)) && dirname(dir) !== dir;
      dir = dirname(dir)
    ) {
      if (!(await exists(join(dir, SKILL_FILE)))) continue
      found.add(dir)
      break
    }
  }
  return [...found]
}

/** A skill's script may write caches and install packages in its folder. The files that are there stay read-only. */
async function ownFilesOf(dir: string): Promise<{ files: string[]; folders: string[] }> {
  const [files, folders] = [[join(dir, SKILL_FILE)], [dir]]
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(ifAbsent([]))) {
      if (
        files.length + folders.length >= MOST_KEPT_FILES ||
        !isFollowed(entry.name, entry.isDirectory(), true)
      )
        continue
      if (entry.isDirectory()) folders.push(join(folder, entry.name))
      else if (entry.isFile() && !MANIFEST.test(entry.name)) files.push(join(folder, entry.name))
    }
  }
  return { files, folders }
}

/** `places` are the profile's folders of skills, and the links among them. */
export async function openSkillsFor(
  { profile, workspace }: CallContext,
  places: string[],
  command: ParsedCommand,
  cwd: string,
): Promise<OpenSkills | undefined> {
  const repository = await repositoryOf(profile, workspace.cwd)
  const inRepository = repository ? projectSkillDirs(repository).filter((dir) => places.includes(dir)) : []
  const longestFirst = places.toSorted((a, b) => b.length - a.length)
  const targets = await Promise.all(longestFirst.map(realOrSame))
  const named = await existingPaths(await skillsNamed(profile, [...places, ...targets], command, cwd))
  if (inRepository.length + named.length === 0) return undefined

  const contents = await Promise.all(named.map(ownFilesOf))
  const keptFiles = await existingPaths(contents.flatMap(({ files }) => files))
  function covers({ path, after }: FileEdit): boolean {
    const at = longestFirst.findIndex((place) => isInside(place, path))
    const real = join(targets[at] ?? path, relative(longestFirst[at] ?? path, path))
    // A read-only file can only have gone with its folder, so any other change to it is the user's.
    const isWritable =
      named.some((dir) => isInside(dir, real)) && (after === null || !keptFiles.includes(real))
    return isWritable || inRepository.some((dir) => isInside(dir, path))
  }
  return { inRepository, folders: contents.flatMap(({ folders }) => folders), keptFiles, covers }
}
