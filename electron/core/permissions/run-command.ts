// Runs a permitted command inside the fence, or between two looks at the home.
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { openRelay, RELAY_VARIABLE, watchAllProfiles, watchOpenSkills, type Watch } from '#core/changes'
import { groupLives, killTree, runProcess, type Env, type ProcessResult } from '#core/platform'
import { logged, phrase, type Phrase, type Problem } from '#shared/problems'
import type { CallContext } from './context.ts'
import { fenceFor } from './fence.ts'
import type { ParsedCommand } from './parse-command.ts'
import type { Leave } from './permit-command.ts'
import { fenced, type Fences, type Launch } from './sandbox.ts'

const LINGER = { pollMs: 100, pollsBetweenLooks: 20 }
/** How the systems word a write that the fence refused, or a privilege that it withheld. */
const STOPPED =
  /read-only file system|\bEROFS\b|device or resource busy|\bEBUSY\b|no new privileges|sudo: .*(owned by uid|uid is not 0)|bad owner or permissions/i
const LACKS_CREDENTIALS =
  /permission denied \(publickey|host key verification failed|could not read username|unable to locate credentials/i

export interface CommandRun extends Leave {
  command: ParsedCommand
  cwd: string
  shell: Launch
  env: Env
  timeoutMs: number
}

export interface CommandResult extends ProcessResult {
  /** What became of its changes to the home. */
  told: (Phrase | Problem)[]
  stoppedBy?: Phrase
  /** What it has left running ends with the session. */
  isFollowed?: boolean
}

function wasStopped(
  { output, exitCode }: ProcessResult,
  { hidden }: Fences,
  { protection, freeFolder, command }: CommandRun,
): boolean {
  const namesHidden = hidden.some(({ path }) => (output + command.text).includes(basename(path)))
  const refused =
    protection === 'sandbox-exec' ? /operation not permitted/i.test(output) : STOPPED.test(output)
  const lacks =
    (namesHidden && /permission denied|EACCES|no such file/i.test(output)) ||
    (freeFolder !== undefined && LACKS_CREDENTIALS.test(output))
  // A later part can hide a failure, but words that the command has itself are no sign of one.
  const mayHide = command.parts.length > 1 && !STOPPED.test(command.text)
  return (refused && (exitCode !== 0 || mayHide)) || (lacks && exitCode !== 0)
}

/** A background job may change the home later, so the watch stays for as long as the job does. */
function follow(watch: Watch, pid: number, isUntraceable: boolean): AsyncDisposable {
  const ending = new AbortController()
  async function untilItEnds(): Promise<void> {
    await using owned = watch
    const mayLive = () => isUntraceable || groupLives(pid)
    for (let poll = 1; !ending.signal.aborted && mayLive(); poll++) {
      await sleep(LINGER.pollMs)
      if (poll % LINGER.pollsBetweenLooks === 0) await owned.settle()
    }
    if (groupLives(pid)) await killTree(pid, sleep(LINGER.pollMs))
    await owned.settle()
  }
  const done = untilItEnds().catch(logged('following a background job'))
  return {
    [Symbol.asyncDispose]() {
      ending.abort()
      return done
    },
  }
}

export async function runPermitted(context: CallContext, run: CommandRun): Promise<CommandResult> {
  const { profile, workspace, cause, signal, runtime } = context
  const { command, cwd, shell, protection, freeFolder, timeoutMs } = run
  const start = ({ file, args }: Launch, env: Env) => runProcess(file, args, { cwd, env, signal, timeoutMs })
  const { confine } = workspace
  if (confine) return { ...(await start(fenced(confine.protection, confine, cwd, shell), run.env)), told: [] }

  const fence = protection === 'watched' ? undefined : await fenceFor(context, command, cwd, freeFolder)
  await using held = new AsyncDisposableStack()
  const watch = fence
    ? fence.covers && (await watchOpenSkills(profile, cause, fence.covers))
    : await watchAllProfiles(profile, cause)
  held.use(watch)
  await using relay = profile.host.platform === 'win32' ? undefined : await openRelay(profile, cause)
  const env = {
    ...run.env,
    [RELAY_VARIABLE]: relay?.path,
    ...(fence && freeFolder && { SSH_AUTH_SOCK: undefined }),
  }
  const result = await start(fence ? fenced(protection, fence.fences, cwd, shell) : shell, env)

  const { pid, killed } = result
  // Asked before the comparison, or a job that writes and ends during it would be missed.
  const isUntraceable =
    command.parts.some(({ words }) => words.includes('setsid')) ||
    (profile.host.platform === 'win32' && command.runsInBackground)
  const lingers = pid !== undefined && ((!killed && groupLives(pid)) || isUntraceable)
  const told = (await watch?.settle()) ?? []
  if (watch && lingers) {
    held.move()
    runtime.own(follow(watch, pid, isUntraceable))
  }
  const explanation = freeFolder ? phrase('fenceStoppedFree', { folder: freeFolder }) : phrase('fenceStopped')
  return {
    ...result,
    told,
    isFollowed: watch && lingers,
    stoppedBy: fence && wasStopped(result, fence.fences, run) ? explanation : undefined,
  }
}
