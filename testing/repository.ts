import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

/** A git repository beside a scratch home. A file given as null is removed, and one that starts with #! is executable. */
export function createRepository(scratch, files, name = 'upstream') {
  const dir = join(scratch.base, name)
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@talaria.invalid']
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], {
      cwd: dir,
      env: scratch.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()

  function commit(changes = {}) {
    for (const [file, content] of Object.entries<string | Uint8Array | null>(changes)) {
      rmSync(join(dir, file), { force: true })
      if (content === null) continue
      mkdirSync(dirname(join(dir, file)), { recursive: true })
      writeFileSync(join(dir, file), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 })
    }
    git('add', '--all')
    git('commit', '--allow-empty', '--message=change')
    return git('rev-parse', 'HEAD')
  }

  mkdirSync(dir)
  git('init', '--initial-branch=main')
  commit(files)
  const url = pathToFileURL(dir).href
  /** Has the scratch user's git fetch `alias` from this repository, so that no network is used. */
  const serveAs = (alias) => git('config', '--global', `url.${url}.insteadOf`, alias)
  return { dir, url, git, commit, serveAs }
}
