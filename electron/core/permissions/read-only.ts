// The commands that `smart` mode runs unasked. Whatever is not understood here is asked about.
import { join, resolve } from 'node:path'
import type { Profile } from '#core/config'
import { exists, isInside, resolveLinks } from '#core/platform'
import { logged } from '#shared/problems'
import { findSecrets } from './guard.ts'
import type { CommandPart, ParsedCommand } from './parse-command.ts'

const GIT_VIEW =
  /^(-\d+|-[nps]|--|--(stat|shortstat|name-only|name-status|cached|staged|oneline|graph|all|no-color))$/

const MOST_FOLDERS = 16

/** Each command with the options that it may have: none writes, runs a program, names a file or follows links. */
export const READ_ONLY: Record<string, RegExp> = {
  pwd: /^-[LP]$/,
  cd: /^$/,
  ls: /^-[1AaFdhilRrSst]+$/,
  cat: /^-[bnsv]+$/,
  head: /^-[cn]?\d*$/,
  tail: /^-[cn]?\d*$/,
  wc: /^-[clmw]+$/,
  grep: /^(-[cEFHhIiLlnoqrsvwx]+|-[ABCm]\d*)$/,
  find: /^-(i?name|i?path|type|maxdepth|mindepth|not|o|print)$/,
  du: /^(-[achks]+|-d\d*)$/,
  'git status': /^(-[bs]+|--(short|branch|porcelain))$/,
  'git diff': GIT_VIEW,
  'git log': GIT_VIEW,
  'git show': GIT_VIEW,
}

/** The parts that need permission in `smart` mode. `folder` is the session's working folder, and `workdir` where the command starts. */
export async function partsThatAct(
  profile: Profile,
  { parts }: ParsedCommand,
  folder: string,
  workdir: string,
): Promise<CommandPart[]> {
  const root = await resolveLinks(folder)
  const secrets = await findSecrets(profile)
  // A `cd` may fail or be in a subshell, so a later part may run in any folder so far.
  const dirs = [workdir]

  async function staysInside(dir: string, word: string): Promise<boolean> {
    // After a link, `..` leads elsewhere than it reads. PowerShell expands the others even in quotes.
    if (word.split(/[\\/]/).includes('..') || (profile.host.platform === 'win32' && /[:*?[~]/.test(word)))
      return false
    const path = await resolveLinks(resolve(dir, word)).catch(logged('resolving a path in a command'))
    return path !== undefined && isInside(root, path) && !(await secrets.includes(path))
  }
  const allInside = async (words: string[]) =>
    (await Promise.all(dirs.flatMap((dir) => ['.', ...words].map((word) => staysInside(dir, word))))).every(
      Boolean,
    )

  async function onlyReads({ words, isLiteral, files }: CommandPart): Promise<boolean> {
    const isGit = words[0] === 'git'
    const name = words.slice(0, isGit ? 2 : 1).join(' ')
    const args = words.slice(isGit ? 2 : 1)
    const options = Object.hasOwn(READ_ONLY, name) ? READ_ONLY[name] : undefined
    if (!options || !isLiteral || files.length > 0) return false
    if (
      args.some((word) => word.startsWith('-') && !options.test(word)) ||
      (name === 'cd' && args.length !== 1)
    )
      return false
    // Git runs what a repository's config names, and only inside `.git` is a write always asked about.
    if (isGit && (dirs.length > 1 || !(await exists(join(workdir, '.git'))))) return false
    if ((isGit || name === 'grep') && secrets.liesUnder(root)) return false
    return dirs.length <= MOST_FOLDERS && allInside(args)
  }

  const acting: CommandPart[] = []
  for (const part of parts) {
    const reads = await onlyReads(part)
    if (!reads) acting.push(part)
    const moved = reads && part.words[0] === 'cd' ? dirs.map((dir) => resolve(dir, part.words[1] ?? '')) : []
    dirs.push(...moved.filter((dir) => !dirs.includes(dir)))
  }
  return acting
}
