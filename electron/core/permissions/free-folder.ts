// What the fence adds in a folder where the agent works freely.
import { lstat, mkdir, readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import type { Host, Profile } from '#core/config'
import { ifAbsent, isInside, realOrSame, userFolder } from '#core/platform'
import { repositoryOf } from '#core/skills'
import { logged } from '#shared/problems'
import { freeFolderAround } from './command-lists.ts'
import type { CallContext } from './context.ts'
import { LOGIN_NAMES } from './dangerous.ts'
import type { ParsedCommand } from './parse-command.ts'

/** In the user's home folder. */
const CREDENTIALS = [
  '.ssh',
  '.aws',
  '.azure',
  '.kube',
  '.oci',
  '.config/gcloud',
  '.config/gh',
  '.config/glab-cli',
  '.config/rclone',
  '.config/doctl',
  '.docker/config.json',
  '.netrc',
  '.git-credentials',
  '.config/git/credentials',
  '.pypirc',
  '.gem/credentials',
  '.cargo/credentials.toml',
  '.terraform.d/credentials.tfrc.json',
  '.vault-token',
]

/** By the programs that fill them. The fence can open only a folder that exists, so these are made when needed. */
const PACKAGE_CACHES: [programs: RegExp, ...dirs: string[]][] = [
  [/^(np[mx]|corepack)$/, '.npm'],
  [/^pnp[mx]$/, '.local/share/pnpm/store', '.local/state/pnpm'],
  [/^yarn$/, '.yarn/berry'],
  [/^bunx?$/, '.bun/install/cache'],
  [/^cargo$/, '.cargo/registry', '.cargo/git'],
  [/^go$/, 'go/pkg'],
  [/^mvnw?$/, '.m2/repository', '.m2/wrapper'],
  [/^gradlew?$/, '.gradle/caches', '.gradle/wrapper', '.gradle/daemon', '.gradle/native'],
  [/^dotnet$/, '.nuget/packages'],
]

const credentialPaths = ({ userHome }: Host) => CREDENTIALS.map((name) => join(userHome, name))

async function cachesFor({ userHome, env, platform }: Host, { parts }: ParsedCommand): Promise<string[]> {
  const general =
    platform === 'darwin' ? join(userHome, 'Library/Caches') : env.XDG_CACHE_HOME || join(userHome, '.cache')
  const inHome = (list: typeof PACKAGE_CACHES) =>
    list.flatMap(([, ...dirs]) => dirs.map((dir) => join(userHome, dir)))
  const needed = inHome(
    PACKAGE_CACHES.filter(([programs]) => parts.some(({ argv: [program = ''] }) => programs.test(program))),
  )
  for (const dir of [general, ...needed])
    await mkdir(dir, { recursive: true }).catch(logged('making a package cache'))
  return [general, join(userHome, '.cache'), join(userHome, 'Library/pnpm/store'), ...inHome(PACKAGE_CACHES)]
}

const textAt = async (...names: string[]) =>
  (await readFile(join(...names), 'utf8').catch(ifAbsent(''))).trim()

/** A commit in a part of a repository, a worktree or a submodule writes to a Git folder outside the working folder. */
async function gitFolderOf(profile: Profile, folder: string): Promise<string[]> {
  const repository = await repositoryOf(profile, folder)
  if (!repository) return []
  const path = join(repository, '.git')
  const stats = await lstat(path)
  if (!stats.isFile()) return stats.isDirectory() ? [path] : []
  // The command can write this file, so the folder that it names counts only if that names the repository in return.
  const dir = await realOrSame(resolve(repository, (await textAt(path)).replace(/^gitdir: /, '')))
  if (basename(dirname(dir)) === 'worktrees')
    return resolve(dir, await textAt(dir, 'gitdir')) === path ? [resolve(dir, '../..')] : []
  const worktree = /^\s*worktree = (.+)/m.exec(await textAt(dir, 'config'))?.[1]
  return worktree && resolve(dir, worktree) === repository ? [dir] : []
}

/** These paths may not exist, and may lead through links. */
export async function freeFolderPaths(profile: Profile, folder: string, command: ParsedCommand) {
  const { host } = profile
  const temporary = [host.env.TMPDIR || tmpdir(), '/tmp', '/var/tmp']
  // Talaria runs code from its own cache folder.
  const kept = [userFolder(host, 'cache'), ...LOGIN_NAMES.map((name) => join(host.userHome, name))]
  const isUsersHome = folder === (await realOrSame(host.userHome))
  return {
    writable: [
      folder,
      ...temporary,
      ...(await cachesFor(host, command)),
      ...(await gitFolderOf(profile, folder)),
    ],
    readOnly: ['/', ...kept, ...(isUsersHome ? [] : [host.userHome])],
    hidden: credentialPaths(host),
  }
}

/** What the fence hides from commands in a free folder, the file tools do not read either. */
export async function hiddenCredentials({ profile, settings, workspace }: CallContext) {
  const isFree = await freeFolderAround(profile, settings, workspace.cwd, true)
  const hidden = isFree ? await Promise.all(credentialPaths(profile.host).map(realOrSame)) : []
  return (realPath: string) => hidden.some((place) => isInside(place, realPath))
}
