// Git changes a repository's skills when it checks out another commit. Putting those back would leave
// the working tree dirty, and the next commit would then undo someone's work.
import { createHash } from 'node:crypto'
import { relative } from 'node:path'
import type { FileEdit, Profile, Settings } from '#core/config'
import { isInside, runProcess, slashed } from '#core/platform'
import { projectSkillDirs, trustedRepositories } from '#core/skills'
import { logged } from '#shared/problems'

const GIT_TIMEOUT_MS = 10_000

const blobId = (bytes: Uint8Array, algorithm: string) =>
  createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex')

/** Whether the edits only bring a trusted repository's skill to HEAD, and no commit made here since `since` has touched it. */
export async function isCheckout(
  profile: Profile,
  settings: Settings,
  edits: FileEdit[],
  since: number,
): Promise<boolean> {
  const repositories = await trustedRepositories(profile, settings)
  const cwd = repositories.find((dir) =>
    edits.every(({ path }) => projectSkillDirs(dir).some((root) => isInside(root, path))),
  )
  if (!cwd) return false
  const files = edits.map(({ path }) => slashed(relative(cwd, path)))
  const git = async (...args: string[]) => {
    const options = {
      cwd,
      env: { PATH: profile.host.env.PATH, HOME: profile.host.userHome },
      timeoutMs: GIT_TIMEOUT_MS,
    }
    const result = await runProcess('git', ['--literal-pathspecs', ...args, '--', ...files], options).catch(
      logged('asking Git'),
    )
    return result?.exitCode === 0 ? result.stdout : undefined
  }
  const fresh = await git(
    'rev-list',
    '--no-merges',
    `--max-age=${Math.floor(since / 1000)}`,
    'HEAD',
    '--not',
    '--remotes',
  )
  const listed = fresh === '' ? await git('ls-tree', '-z', 'HEAD') : undefined
  const inHead = new Map(
    [...(listed ?? '').matchAll(/(\w+)\t([^\0]*)\0/g)].map(([, id = '', file]) => [file, id]),
  )
  return (
    listed !== undefined &&
    edits.every(({ after }, at) => {
      const id = inHead.get(files[at])
      return after ? id === blobId(after.bytes, id?.length === 64 ? 'sha256' : 'sha1') : id === undefined
    })
  )
}
