// The commands that `smart` mode runs unasked. Whatever is not understood here is asked about.
import { join, resolve } from 'node:path'
import type { Profile } from '#core/config'
import { exists, isInside, resolveLinks } from '#core/platform'
import { logged } from '#shared/problems'
import { findSecrets } from './guard.ts'

const GIT_VIEW =
  /^(-\d+|-[nps]|--|--(stat|shortstat|name-only|name-status|cached|staged|oneline|graph|all|no-color))$/

/** Each command with the options that it may have: none writes, runs a program, names a file or follows links. */
export const READ_ONLY: Record<string, RegExp> = {
  pwd: /^-[LP]$/,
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

/** A word that every shell takes literally, or a pipe. */
const TOKEN =
  /[ \t]*(?:(\|)|'([^'\n‘-„]*)'(?=[ \t|]|$)|"([^"\n$`\\!‘-„]*)"(?=[ \t|]|$)|([\p{L}\p{N}_./+=-][\p{L}\p{N}_./+~-]*)(?=[ \t|]|$))/guy

function parsePipeline(command: string): string[][] | undefined {
  const stages: string[][] = [[]]
  let read = 0
  for (const [whole, pipe, single, double, bare] of command.matchAll(TOKEN)) {
    read += whole.length
    if (pipe) stages.push([])
    else stages.at(-1)?.push(single ?? double ?? bare ?? '')
  }
  return read === command.length ? stages : undefined
}

/** `folder` is the session's working folder, and `workdir` where the command would run. */
export async function isReadOnly(
  profile: Profile,
  command: string,
  folder: string,
  workdir: string,
): Promise<boolean> {
  const stages = parsePipeline(command.trim())
  if (!stages) return false
  const root = await resolveLinks(folder)
  const secrets = await findSecrets(profile)

  async function staysInside(word: string): Promise<boolean> {
    // After a link, `..` leads elsewhere than it reads. PowerShell expands the others even in quotes.
    if (word.split(/[\\/]/).includes('..') || (profile.host.platform === 'win32' && /[:*?[~]/.test(word)))
      return false
    const path = await resolveLinks(resolve(workdir, word)).catch(logged('resolving a path in a command'))
    return path !== undefined && isInside(root, path) && !(await secrets.includes(path))
  }

  for (const words of stages) {
    const isGit = words[0] === 'git'
    const name = words.slice(0, isGit ? 2 : 1).join(' ')
    const args = words.slice(isGit ? 2 : 1)
    const options = Object.hasOwn(READ_ONLY, name) ? READ_ONLY[name] : undefined
    if (!options || args.some((word) => word.startsWith('-') && !options.test(word))) return false
    // Git runs what a repository's config names, and only inside `.git` is a write always asked about.
    if (isGit && !(await exists(join(workdir, '.git')))) return false
    if ((isGit || name === 'grep') && secrets.liesUnder(root)) return false
    if (!(await Promise.all(['.', ...args].map(staysInside))).every(Boolean)) return false
  }
  return true
}
