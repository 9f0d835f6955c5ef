import { run, say } from './shell.js'

const LOOPBACK_ONLY = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']

/**
 * Runs a program with no network but a loopback of its own, where the system allows that.
 * @param {string} program
 * @param {string[]} args
 */
export function runOffline(program, args) {
  const canIsolate =
    process.platform === 'linux' &&
    run('sh', ['-c', 'unshare "$@"', 'sh', ...LOOPBACK_ONLY, 'true'], { stdio: 'ignore' }) === 0
  if (canIsolate) return run('unshare', [...LOOPBACK_ONLY, program, ...args])
  say('no network namespace here, so only a refusing proxy keeps the tests off the network')
  return run(program, args)
}
