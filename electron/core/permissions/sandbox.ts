// Has the system itself keep a command from some folders. Every path here exists, and has its links resolved.
import { stat } from 'node:fs/promises'
import { runProcess, type Env } from '#core/platform'
import type { Protection } from '#shared/permissions'

/** Where two of these overlap, the deeper path decides, and at one path the stricter. */
export interface Fences {
  writable: string[]
  /** The root makes all else read-only. */
  readOnly: string[]
  /** None lies inside another. */
  hidden: { path: string; isFolder: boolean }[]
  /** It sees no other process, and all that it starts ends with it. */
  isolated?: boolean
}

export const asHidden = (paths: string[]): Promise<Fences['hidden']> =>
  Promise.all(paths.map(async (path) => ({ path, isFolder: (await stat(path)).isDirectory() })))

export interface Launch {
  file: string
  args: string[]
}

type Wrapper = (fences: Fences, cwd: string, command: string[]) => Launch

const PROBE_TIMEOUT_MS = 10_000
/** What root could lift or go round the mounts with. It keeps the rest, and so can still install packages. */
const ROOT_POWERS = ['SYS_ADMIN', 'SYS_PTRACE', 'SYS_MODULE', 'SYS_RAWIO', 'DAC_READ_SEARCH', 'MKNOD']
const quoted = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`

/** Outermost first. */
const mountsOf = ({ writable, readOnly }: Fences) =>
  [...writable.map((path) => ({ path, writes: true })), ...readOnly.map((path) => ({ path, writes: false }))]
    .filter(({ path }) => path !== '/')
    .toSorted((a, b) => a.path.length - b.path.length)

function bubblewrapPowers({ isolated }: Fences): string[] {
  if (isolated) return ['--unshare-pid', '--proc', '/proc', '--cap-drop', 'ALL', '--die-with-parent']
  // From another user namespace, or with fewer powers, /proc does not lead to the mounts of other processes.
  return process.getuid?.() === 0
    ? ROOT_POWERS.flatMap((power) => ['--cap-drop', `CAP_${power}`])
    : ['--unshare-user']
}

const bubblewrap: Wrapper = (fences, cwd, command) => ({
  file: '/usr/bin/bwrap',
  args: [
    fences.readOnly.includes('/')
      ? ['--ro-bind', '/', '/', '--dev-bind', '/dev', '/dev', '--bind', '/proc', '/proc']
      : ['--dev-bind', '/', '/'],
    bubblewrapPowers(fences),
    // A file may have gone since it was listed.
    ...mountsOf(fences).map(({ path, writes }) => [writes ? '--bind-try' : '--ro-bind-try', path, path]),
    ...fences.hidden.map(({ path, isFolder }) =>
      isFolder ? ['--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path],
    ),
    ['--chdir', cwd, '--', ...command],
  ].flat(),
})

const LOCK_EVERY_DISK = `/bin/mount -n -o remount,bind,ro / &&
while read -r _ _ _ _ at _; do case $at in /|/proc*|/sys*|/dev*) ;; *) /bin/mount -n -o remount,bind,ro "$at" 2>/dev/null ;; esac; done </proc/self/mountinfo; true`

const unshare: Wrapper = (fences, cwd, command) => {
  const mount = (...words: string[]) => ['/bin/mount', '-n', ...words].map(quoted).join(' ')
  const script = [
    ...(fences.readOnly.includes('/') ? [`{ ${LOCK_EVERY_DISK}; } && test ! -w /`] : []),
    ...mountsOf(fences).flatMap(({ path, writes }) => [
      mount('--rbind', path, path),
      mount('-o', `remount,bind,${writes ? 'rw' : 'ro'}`, path),
    ]),
    ...fences.hidden.map(({ path, isFolder }) =>
      isFolder
        ? mount('-t', 'tmpfs', '-o', 'ro', 'none', path)
        : `${mount('--bind', '/dev/null', path)} && ${mount('-o', 'remount,bind,ro,nodev', path)}`,
    ),
    `cd ${quoted(cwd)}`,
    // A second user namespace has no power over the mounts of the first.
    `exec /usr/bin/unshare --map-user=${process.getuid?.()} --map-group=${process.getgid?.()} -- "$@"`,
  ].join(' &&\n')
  const namespaces = [
    '--map-root-user',
    '--mount',
    ...(fences.isolated ? ['--pid', '--kill-child', '--mount-proc'] : []),
  ]
  return { file: '/usr/bin/unshare', args: [...namespaces, '/bin/sh', '-c', script, 'sh', ...command] }
}

const sandboxExec: Wrapper = (fences, _cwd, command) => {
  const rule = (verdict: string, path: string) => `(${verdict} (subpath ${JSON.stringify(path)}))`
  // The last rule that matches decides.
  const rules = [
    '(version 1) (allow default)',
    ...(fences.readOnly.includes('/')
      ? [rule('deny file-write*', '/'), rule('allow file-write*', '/dev')]
      : []),
    ...mountsOf(fences).map(({ path, writes }) => rule(`${writes ? 'allow' : 'deny'} file-write*`, path)),
    ...fences.hidden.map(({ path }) => rule('deny file-read* file-write*', path)),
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
