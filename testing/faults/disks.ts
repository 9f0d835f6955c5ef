// Runs the built command line on a disk that is really full, or really read-only.
import { execFile, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { projectDir } from '../scratch.ts'

const OWN_MOUNTS = ['unshare', '--map-root-user', '--mount']
/** Root ignores modes unless it gives this power up. */
const OBEYING_MODES = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []

export const canMount =
  !process.env.NO_MOUNTS &&
  spawnSync(OWN_MOUNTS[0], [...OWN_MOUNTS.slice(1), 'mount', '-t', 'tmpfs', 'tmpfs', projectDir]).status === 0

/** `script` runs the command line as "$@". */
function within(launcher, script, home, args) {
  const cli = [process.execPath, join(projectDir, 'bin', 'talaria.js'), ...args]
  const [command, ...rest] = [...launcher, 'sh', '-ec', script, 'sh', ...cli]
  return new Promise<{ code; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(command, rest, { cwd: home.userHome, env: home.env }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    )
    child.stdin?.end()
  })
}

/** The home moves to a small tmpfs and back. Where nothing can be mounted, no file may grow past `freeKiB`. */
export function onFullDisk(home, args, freeKiB) {
  if (!canMount) return within([], `ulimit -f ${freeKiB * 2}; exec "$@"`, home, args)
  const script = `
    mkdir -p ../outside; mount --bind "$HERMES_HOME" ../outside
    mount -t tmpfs -o size=2m tmpfs "$HERMES_HOME"; cp -a ../outside/. "$HERMES_HOME"
    cat /dev/zero > "$HERMES_HOME/filler" 2> /dev/null || truncate -s -${freeKiB}K "$HERMES_HOME/filler"
    code=0; "$@" || code=$?
    rm "$HERMES_HOME/filler"; find ../outside -mindepth 1 -delete; cp -a "$HERMES_HOME/." ../outside
    exit $code`
  return within(OWN_MOUNTS, script, home, args)
}

export const onReadOnlyMount = (home, args) =>
  within(OWN_MOUNTS, 'mount --bind -o ro "$HERMES_HOME" "$HERMES_HOME"; exec "$@"', home, args)

export const withoutWritePermission = (home, args) =>
  within(
    OBEYING_MODES,
    `chmod -R a-w "$HERMES_HOME"; trap 'chmod -R u+w "$HERMES_HOME"' EXIT; "$@"`,
    home,
    args,
  )
