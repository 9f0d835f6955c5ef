// Fetches one commit of an untrusted repository, without running anything in it.
import { lstat, mkdir, readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Host } from '#core/config'
import { ifAbsent, runProcess, type Env } from '#core/platform'
import { oneLine, truncate } from '#shared/lib'
import { failure, problemOf } from '#shared/problems'
import type { GitSource } from './source.ts'

export interface FetchOptions {
  signal?: AbortSignal
  timeoutMs?: number
  /** The size limit for the download and the checked-out files together. */
  mostBytes?: number
}

const SETTINGS = [
  'core.fsmonitor=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'submodule.recurse=false',
  'fetch.unpackLimit=1',
]
/** These would point git at the repository that Talaria was started in. */
const REPOSITORY_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/
const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
}
const SIZE_CHECK_MS = 250
/** The minimum size charged per file, so that millions of empty files also hit the cap. */
const ENTRY_BYTES = 4096

export const withoutRepository = (env: Env) =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)))

type Git = (...args: string[]) => Promise<string>

/** Checks the source out into `dir`, which is empty. Resolves to the commit, and the source with its ref settled. */
export async function fetchRepository(
  host: Host,
  asked: GitSource,
  dir: string,
  { signal, timeoutMs = 120_000, mostBytes = 256 * 2 ** 20 }: FetchOptions,
): Promise<{ source: GitSource; commit: string }> {
  const { url } = asked
  const deadline = performance.now() + timeoutMs
  const overflow = new AbortController()
  const tooLarge = () => failure('installTooLarge', { url, mebibytes: mostBytes / 2 ** 20 })
  const env = {
    ...withoutRepository(host.env),
    ...NO_PROMPTS,
    GIT_ALLOW_PROTOCOL: /^(?:http|git):/i.test(url) ? 'http:git' : 'https:ssh:file',
  }
  const noHooks = `core.hooksPath=${join(dir, '.git', 'no-hooks')}`
  const settings = [...SETTINGS, noHooks].flatMap((setting) => ['-c', setting])

  const git: Git = async (...args) => {
    const { output, exitCode, killed } = await runProcess('git', [...settings, ...args], {
      cwd: dir,
      env,
      timeoutMs: Math.max(1, deadline - performance.now()),
      signal: AbortSignal.any([overflow.signal, ...(signal ? [signal] : [])]),
    }).catch((error: unknown) => {
      throw problemOf(error).code === 'shellFailed' ? failure('installNoGit') : error
    })
    if (overflow.signal.aborted) throw tooLarge()
    if (killed === 'stopped') throw failure('installClosed')
    if (killed === 'timeout') throw failure('installTimeout', { url, seconds: timeoutMs / 1000 })
    if (exitCode !== 0) throw failure('installGitFailed', { url, cause: causeIn(output) })
    return output
  }

  let measuring: Promise<void> | undefined
  const watch = setInterval(() => {
    measuring ??= exceeds(dir, mostBytes).then((isOver) => {
      measuring = undefined
      if (isOver) overflow.abort()
    })
  }, SIZE_CHECK_MS)
  try {
    await git('init', '--quiet', '--template=')
    // This outranks the repository's own attributes, so no filter runs and the bytes are the committed ones.
    await mkdir(join(dir, '.git', 'info'), { recursive: true })
    await writeFile(
      join(dir, '.git', 'info', 'attributes'),
      '* -text -filter -ident -working-tree-encoding\n',
    )
    const source = await settleRef(git, asked)
    await git(
      'fetch',
      '--quiet',
      '--depth=1',
      '--no-tags',
      '--no-recurse-submodules',
      '--',
      url,
      source.ref || 'HEAD',
    )
    await git('checkout', '--quiet', '--detach', 'FETCH_HEAD')
    if (await exceeds(dir, mostBytes)) throw tooLarge()
    return { source, commit: /^[\da-f]{40,}/m.exec(await git('rev-parse', 'HEAD'))?.[0] ?? '' }
  } finally {
    clearInterval(watch)
  }
}

async function settleRef(git: Git, { refMayContinue, ...source }: GitSource): Promise<GitSource> {
  if (!refMayContinue) return source
  const whole = `${source.ref}/${source.path}/`
  const listing = await git(
    'ls-remote',
    '--',
    source.url,
    `refs/heads/${source.ref}/*`,
    `refs/tags/${source.ref}/*`,
  )
  const ref = Array.from(listing.matchAll(/\trefs\/(?:heads|tags)\/(\S+)/g), ([, name = '']) => name).find(
    (name) => whole.startsWith(`${name}/`),
  )
  return ref ? { ...source, ref, path: whole.slice(ref.length + 1, -1) } : source
}

/** Git's first lines name the cause. The rest is advice. */
function causeIn(output: string): string {
  const [cause = ''] = output.trim().split(/\n(?=fatal: Could not read from remote|\n)/)
  return truncate(oneLine(cause.replace(/^(?:fatal|error): /gm, '')), 300).replace(/\.$/, '')
}

/** Files come and go while git works, so whatever cannot be read counts for nothing. */
async function exceeds(root: string, mostBytes: number): Promise<boolean> {
  let bytes = 0
  const dirs = [root]
  for (const dir of dirs) {
    const names = await readdir(dir).catch(ifAbsent([]))
    await Promise.all(
      names.map(async (name) => {
        const stats = await lstat(join(dir, name)).catch(ifAbsent())
        bytes += Math.max(stats?.size ?? 0, ENTRY_BYTES)
        if (stats?.isDirectory()) dirs.push(join(dir, name))
      }),
    )
    if (bytes > mostBytes) return true
  }
  return false
}
