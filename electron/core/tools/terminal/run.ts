// The two ways to run a permitted command.
import { runPermitted, type CommandResult, type CommandRun } from '#core/permissions'
import { CappedText, pause } from '#core/platform'
import type { Phrase } from '#shared/problems'
import { LiveOutput } from '../live-output.ts'
import { fitOutput, OUTPUT_ROOM, printable } from '../long-output.ts'
import { BackgroundProcess, Processes, SETTLE_MS, type Ending } from '../process/processes.ts'
import type { ToolContext, ToolResult } from '../tool.ts'

const KEPT = { head: 4_000_000, tail: 4_000_000 }

/** What has become of the command's processes, unless it simply ended. */
function endingOf(
  { killed, hasSurvivor }: CommandResult,
  seconds: number,
  rest?: BackgroundProcess,
): { error?: string; note?: string } {
  const fate = hasSurvivor
    ? 'The command was killed, but something that it started is out of reach and still runs.'
    : 'The command and all that it started were killed.'
  if (killed === 'timeout') return { error: `Timed out after ${seconds} s. ${fate}` }
  if (killed === 'stopped') return { error: `The user stopped the turn. ${fate}` }
  if (hasSurvivor) return { note: 'Something that it started is out of reach and still runs.' }
  if (killed)
    return { note: 'What it left running was killed. To keep a process, start it with background true.' }
  return rest ? { note: `What it left running is process ${rest.id}, and ends with this session.` } : {}
}

export async function runToItsEnd(
  context: ToolContext,
  run: CommandRun,
  seconds: number,
): Promise<ToolResult> {
  const output = new CappedText(KEPT)
  using live = new LiveOutput(context)
  const result = await runPermitted(context, {
    ...run,
    timeoutMs: seconds * 1000,
    onOutput(text) {
      output.add(text)
      live.add(text)
    },
  })
  const { exitCode, killed, told, stoppedBy, followRest } = result
  const rest =
    followRest &&
    context.runtime
      .part(Processes)
      .start(context, run.command.text, async ({ stopper }) => ({ told: await followRest(stopper.signal) }))
  const ending = endingOf(result, seconds, rest)
  const wayOut = context.workspace.ask
    ? 'If it must do that, call it again with outside_fence true, and the user is asked.'
    : 'Do not try it another way.'
  const { text, whole } = await fitOutput(context, printable(String(output)), OUTPUT_ROOM)
  return {
    content: {
      success: exitCode === 0 && (!killed || killed === 'lingered'),
      output: text,
      exit_code: exitCode,
      ...whole,
      ...ending,
      ...(stoppedBy && { fence: `${stoppedBy.message} ${wayOut}` }),
      ...(told.length > 0 && { home_changes: told.map(({ message }) => message) }),
    },
    details: {
      printed: { kind: 'output', text },
      exitCode,
      stopped: killed === 'stopped' || undefined,
      isCut: whole?.truncated,
      ...ending,
      notice: stoppedBy ?? told.find((said): said is Phrase => said.code === 'commandChangeUncovered'),
    },
  }
}

export async function runInBackground(
  context: ToolContext,
  run: CommandRun,
  awaited: string[],
): Promise<ToolResult> {
  const processes = context.runtime.part(Processes)
  processes.assertRoom()
  const spawned = Promise.withResolvers<void>()
  async function follow(own: BackgroundProcess, onOutput: (text: string) => void): Promise<Ending> {
    const { signal } = own.stopper
    const onStart: CommandRun['onStart'] = (input) => {
      own.input = input
      spawned.resolve()
    }
    const running = runPermitted({ ...context, signal }, { ...run, onStart, onOutput })
    running.then(() => spawned.resolve(), spawned.reject)
    const { exitCode, told, stoppedBy, followRest } = await running
    return {
      exitCode,
      told: [...told, ...((await followRest?.(signal)) ?? []), ...(stoppedBy ? [stoppedBy] : [])],
    }
  }
  const started = processes.start(context, run.command.text, follow, awaited)
  await spawned.promise
  await Promise.race([started.ended, pause(SETTLE_MS, context.signal)])
  const { content, details } = await processes.report(context, started)
  const { ending } = started
  const note = ending
    ? undefined
    : 'It ends with this session. Its end does not wake you: to act on it in this turn, use process wait.'
  return { content: { ...content, success: !ending || ending.exitCode === 0, note }, details }
}
