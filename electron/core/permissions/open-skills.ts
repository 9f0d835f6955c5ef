// The skills in whose folders a fenced command may write. What it changes there is compared afterwards.
import { readdir } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { isEnvironment, isFollowed, isScratch } from '#core/changes'
import type { FileEdit, Profile } from '#core/config'
import { existingPaths, exists, expandPath, ifAbsent, isInside, realOrSame } from '#core/platform'
import { projectSkillDirs, repositoryOf, SKILL_FILE } from '#core/skills'
import type { CallContext } from './context.ts'
import type { ParsedCommand } from './parse-command.ts'

/** With these, the package managers record what they install. */
const MANIFEST = /(^|\/)(package(-lock)?\.json|[^/]*\.lock|pnpm-lock\.yaml|go\.sum)$/
/** Each mount slows the start of the command, so past this a folder is read-only as a whole. */
const MOST_MOUNTS = 60

export interface OpenSkills {
  /** The skill folders of the working repository, which Git must be able to check out. */
  inRepository: string[]
  /** The folders of the skills that the command names, and their subfolders. */
  folders: string[]
  /** What is in them and stays read-only. */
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

/** A skill's script may write caches and install packages in its folders. All else that is there stays read-only. */
async function contentsOf(dir: string): Promise<{ kept: string[]; folders: string[] }> {
  const [kept, folders]: [string[], string[]] = [[], []]
  const found = [dir]
  for (const folder of found) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(ifAbsent([]))
    const own = entries.filter(
      (entry) => !isScratch(entry.name) && !MANIFEST.test(entry.name) && !entry.isSymbolicLink(),
    )
    if (isEnvironment(entries)) continue
    if (
      !isFollowed(basename(folder), true, folder !== dir) ||
      kept.length + found.length + own.length > MOST_MOUNTS
    ) {
      kept.push(folder)
      continue
    }
    folders.push(folder)
    for (const entry of own) (entry.isDirectory() ? found : kept).push(join(folder, entry.name))
  }
  // This one may be a link, which the entries above leave out.
  return { kept: [...kept, join(dir, SKILL_FILE)], folders }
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

  const contents = await Promise.all(named.map(contentsOf))
  const keptFiles = await existingPaths(contents.flatMap(({ kept }) => kept))
  function covers({ path, after }: FileEdit): boolean {
    const at = longestFirst.findIndex((place) => isInside(place, path))
    const real = join(targets[at] ?? path, relative(longestFirst[at] ?? path, path))
    // A read-only file can only have gone with its folder, so any other change to it is the user's.
    const isWritable =
      named.some((dir) => isInside(dir, real)) &&
      (after === null || !keptFiles.some((kept) => isInside(kept, real)))
    return isWritable || inRepository.some((dir) => isInside(dir, path))
  }
  return { inRepository, folders: contents.flatMap(({ folders }) => folders), keptFiles, covers }
}
