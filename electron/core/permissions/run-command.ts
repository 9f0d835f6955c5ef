// Runs a permitted command inside the fence, or between two looks at the home.
import { basename } from 'node:path'
import { openRelay, RELAY_VARIABLE, watchAllProfiles, watchOpenSkills, type Watch } from '#core/changes'
import type { Profile } from '#core/config'
import { pause, ProcessTree, runProcess, type ProcessOptions, type ProcessResult } from '#core/platform'
import { phrase, type Phrase, type Problem } from '#shared/problems'
import type { CallContext } from './context.ts'
import { fenceFor } from './fence.ts'
import type { ParsedCommand } from './parse-command.ts'
import type { Leave } from './permit-command.ts'
import { fenced, type Fences, type Launch } from './sandbox.ts'

const POLL_MS = 200
const LOOK_MS = 2000
/** How the systems word a write that the fence refused, or a privilege that it withheld. */
const STOPPED =
  /read-only file system|\bEROFS\b|device or resource busy|\bEBUSY\b|no new privileges|sudo: .*(owned by uid|uid is not 0)|bad owner or permissions/i
const LACKS_CREDENTIALS =
  /permission denied \(publickey|host key verification failed|could not read username|unable to locate credentials/i

export interface CommandRun
  extends Leave, Pick<ProcessOptions, 'cwd' | 'env' | 'timeoutMs' | 'onStart' | 'onOutput'> {
  command: ParsedCommand
  shell: Launch
}

type Told = (Phrase | Problem)[]

export interface CommandResult extends ProcessResult {
  /** What became of its changes to the home. */
  told: Told
  stoppedBy?: Phrase
  /** Set if it has left something running, and must then be called. It waits for that, or kills it once `stop` aborts. */
  followRest?(this: void, stop: AbortSignal): Promise<Told>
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

/** Long work may change the home at any time, so the watch looks again and again. */
async function watchWhile(work: Promise<unknown>, watch?: Watch): Promise<Told> {
  const over = new AbortController()
  void Promise.allSettled([work]).then(() => over.abort())
  const told: Told = []
  while (await pause(LOOK_MS, over.signal)) told.push(...((await watch?.settle()) ?? []))
  return told
}

/** Only Linux shows what has left a command's process group. */
const mayBeUntraceable = ({ host: { platform } }: Profile, { parts, runsInBackground }: ParsedCommand) =>
  platform === 'win32'
    ? runsInBackground
    : platform !== 'linux' && parts.some(({ words }) => words.includes('setsid'))

/** A skill's check has a fence of its own, around a scratch home that needs no watch. */
async function guardsFor(context: CallContext, run: CommandRun, held: AsyncDisposableStack) {
  const { profile, workspace, cause } = context
  const { command, cwd, shell, protection, freeFolder } = run
  const { confine } = workspace
  if (confine) return { launch: fenced(confine.protection, confine, cwd, shell), env: run.env }

  const fence = protection === 'watched' ? undefined : await fenceFor(context, command, cwd, freeFolder)
  const watch = held.use(
    fence
      ? fence.covers && (await watchOpenSkills(profile, cause, fence.covers))
      : await watchAllProfiles(profile, cause),
  )
  const relay = held.use(profile.host.platform === 'win32' ? undefined : await openRelay(profile, cause))
  const env = {
    ...run.env,
    [RELAY_VARIABLE]: relay?.path,
    ...(fence && freeFolder && { SSH_AUTH_SOCK: undefined }),
  }
  return { launch: fence ? fenced(protection, fence.fences, cwd, shell) : shell, env, fence, watch }
}

export async function runPermitted(context: CallContext, run: CommandRun): Promise<CommandResult> {
  const { profile, signal } = context
  const { freeFolder } = run
  await using held = new AsyncDisposableStack()
  const { launch, env, fence, watch } = await guardsFor(context, run, held)
  const tree = held.use(new ProcessTree())
  const running = runProcess(launch.file, launch.args, { ...run, env, signal, tree })
  const meanwhile = run.timeoutMs === undefined ? await watchWhile(running, watch) : []
  const result = await running

  const isUntraceable = mayBeUntraceable(profile, run.command)
  const mayLive = async () => isUntraceable || tree.lives()
  // Asked before the comparison, or a job that writes and ends during it would be missed.
  const lingers = result.killed ? isUntraceable : await mayLive()
  const told = [...meanwhile, ...((await watch?.settle()) ?? [])]
  const explanation = freeFolder ? phrase('fenceStoppedFree', { folder: freeFolder }) : phrase('fenceStopped')
  const ended = {
    ...result,
    told,
    stoppedBy: fence && wasStopped(result, fence.fences, run) ? explanation : undefined,
  }
  if (!lingers) return ended

  tree.tether()
  const kept = held.move()
  async function untilOver(stop: AbortSignal): Promise<void> {
    while ((await pause(POLL_MS, stop)) && (await mayLive()));
    await tree.kill()
  }
  return {
    ...ended,
    async followRest(stop) {
      try {
        return [...(await watchWhile(untilOver(stop), watch)), ...((await watch?.settle()) ?? [])]
      } finally {
        await kept.disposeAsync()
      }
    },
  }
}
