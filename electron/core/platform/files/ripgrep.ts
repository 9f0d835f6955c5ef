import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { failure, messageOf } from '#shared/problems'
import { foldersFromGitRoot } from './paths.ts'
import { exists } from './read.ts'

const MAX_COMPLAINT_CHARS = 4000

interface Search {
  dir: string
  args: string[]
  /** A file in `dir`, to search alone. */
  file?: string
  signal: AbortSignal
}

/**
 * Runs ripgrep over what Git would not ignore, hidden files too, until `onLine` returns false or the signal aborts.
 * Resolves to what it wrote to stderr.
 */
export async function ripgrep(
  { dir, args, file = '.', signal }: Search,
  onLine: (line: string) => boolean | Promise<boolean>,
): Promise<string> {
  const { rgPath } = await import('@vscode/ripgrep')
  const [root = dir] = await foldersFromGitRoot(dir)
  // Outside a repository, a .gitignore above the folder is somebody else's.
  const scope = (await exists(join(root, '.git'))) ? [] : ['--no-require-git', '--no-ignore-parent']
  const usual = ['--no-config', '--hidden', '--path-separator=/', '--glob=!.git', '--glob=!node_modules']
  // A program cannot be started from inside the packaged app's archive.
  const program = rgPath.replace(/\bapp\.asar(?=[\\/])/, 'app.asar.unpacked')
  if (signal.aborted) return ''
  const child = spawn(program, [...args, ...scope, ...usual, '--', file], {
    cwd: dir,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  })
  await once(child, 'spawn').catch((error: unknown) => {
    throw failure('shellFailed', { shell: 'ripgrep', cause: messageOf(error) })
  })
  const closed = once(child, 'close')
  const stop = () => void child.kill()
  signal.addEventListener('abort', stop)
  let complaints = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    if (complaints.length < MAX_COMPLAINT_CHARS) complaints += text
  })
  let isReadToEnd = false
  try {
    for await (const line of createInterface({ input: child.stdout }))
      if (!(await onLine(line))) return complaints.trim()
    isReadToEnd = true
  } finally {
    // One that is ending by itself is left to, since a kill would hide its exit code.
    if (!isReadToEnd) stop()
    child.stdout.destroy()
    await closed
    signal.removeEventListener('abort', stop)
  }
  // Beside its own three codes, a program that could not start or crashed must not pass for an empty result.
  if (!signal.aborted && (child.exitCode ?? Infinity) > 2)
    throw failure('shellFailed', {
      shell: 'ripgrep',
      cause: complaints.trim() || (child.signalCode ?? `exit code ${child.exitCode}`),
    })
  return complaints.trim()
}
