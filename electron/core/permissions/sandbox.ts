// Has the system itself keep a command from some folders. Every path here exists, and has its links resolved.
import { runProcess, type Env } from '#core/platform'
import type { Protection } from '#shared/checks'

export interface Fences {
  readOnly: string[]
  /** Exceptions, inside the read-only ones. */
  writable: string[]
  /** None lies inside another. */
  hidden: { path: string; isFolder: boolean }[]
}

export interface Launch {
  file: string
  args: string[]
}

type Wrapper = (fences: Fences, cwd: string, command: string[]) => Launch

const PROBE_TIMEOUT_MS = 10_000
const quoted = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`

// Both Linux ways give the command processes of its own: /proc would lead round the mounts.
const bubblewrap: Wrapper = ({ readOnly, writable, hidden }, cwd, command) => ({
  file: '/usr/bin/bwrap',
  args: [
    ['--dev-bind', '/', '/', '--unshare-pid', '--proc', '/proc', '--cap-drop', 'ALL', '--die-with-parent'],
    ...readOnly.map((path) => ['--ro-bind', path, path]),
    ...writable.map((path) => ['--bind', path, path]),
    ...hidden.map(({ path, isFolder }) =>
      isFolder ? ['--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path],
    ),
    ['--chdir', cwd, '--', ...command],
  ].flat(),
})

const unshare: Wrapper = ({ readOnly, writable, hidden }, cwd, command) => {
  const mount = (...words: string[]) => ['/bin/mount', '-n', ...words].map(quoted).join(' ')
  const script = [
    ...writable.map((path) => mount('--bind', path, path)),
    ...readOnly.flatMap((path) => [mount('--rbind', path, path), mount('-o', 'remount,bind,ro', path)]),
    ...hidden.map(({ path, isFolder }) =>
      isFolder ? mount('-t', 'tmpfs', '-o', 'ro', 'none', path) : mount('--bind', '/dev/null', path),
    ),
    `cd ${quoted(cwd)}`,
    // A second user namespace has no power over the mounts of the first.
    `exec /usr/bin/unshare --map-user=${process.getuid?.()} --map-group=${process.getgid?.()} -- "$@"`,
  ].join(' &&\n')
  const namespaces = ['--map-root-user', '--mount', '--pid', '--kill-child', '--mount-proc']
  return { file: '/usr/bin/unshare', args: [...namespaces, '/bin/sh', '-c', script, 'sh', ...command] }
}

const sandboxExec: Wrapper = ({ readOnly, writable, hidden }, _cwd, command) => {
  const rule = (verdict: string, path: string) => `(${verdict} (subpath ${JSON.stringify(path)}))`
  // The last rule that matches decides.
  const rules = [
    '(version 1) (allow default)',
    ...readOnly.map((path) => rule('deny file-write*', path)),
    ...writable.map((path) => rule('allow file-write*', path)),
    ...hidden.map(({ path }) => rule('deny file-read* file-write*', path)),
  ]
  return { file: '/usr/bin/sandbox-exec', args: ['-p', rules.join('\n'), ...command] }
}

const WRAPPERS = { bubblewrap, unshare, 'sandbox-exec': sandboxExec }
const OFFERED: Partial<Record<NodeJS.Platform, Protection[]>> = {
  linux: ['bubblewrap', 'unshare'],
  darwin: ['sandbox-exec'],
}

export function fenced(protection: Protection, fences: Fences, cwd: string, launch: Launch): Launch {
  return protection === 'watched' ? launch : WRAPPERS[protection](fences, cwd, [launch.file, ...launch.args])
}

/** Whether a way works here, with these very fences. Many systems have the programs and forbid their use. */
async function holds(protection: Protection, fences: Fences, cwd: string, env: Env): Promise<boolean> {
  const tests = [
    ...fences.readOnly.map((path) => `test ! -w ${quoted(path)}`),
    ...fences.writable.map((path) => `test -w ${quoted(path)}`),
  ]
  const { file, args } = fenced(protection, fences, cwd, {
    file: '/bin/sh',
    args: ['-c', tests.join(' && ')],
  })
  const result = await runProcess(file, args, { cwd, env, timeoutMs: PROBE_TIMEOUT_MS }).catch(
    () => undefined,
  )
  return result?.exitCode === 0
}

export async function bestProtection(
  platform: NodeJS.Platform,
  fences: Fences,
  cwd: string,
  env: Env,
): Promise<Protection> {
  for (const protection of OFFERED[platform] ?? [])
    if (await holds(protection, fences, cwd, env)) return protection
  return 'watched'
}
