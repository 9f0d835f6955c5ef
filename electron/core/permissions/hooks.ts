// Hermes's `hooks.pre_tool_call`: the user's own programs, which may block a tool call.
import { access, constants } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { z } from 'zod'
import {
  editInPlace,
  hookConsentsPath,
  loadSettings,
  withLocks,
  withUserConfig,
  type Profile,
  type Settings,
} from '#core/config'
import { errorCode, exists, expandPath, readText, runProcess } from '#core/platform'
import type { ToolCall } from '#shared/chat'
import { countOf, isRecord, oneLine, parseJson, recordOf, switchOf, textOf, truncate } from '#shared/lib'
import { attempt, failure, phrase } from '#shared/problems'
import { consult } from './ask.ts'
import type { CallContext } from './context.ts'
import { isInSystemFolder } from './dangerous.ts'
import { parseCommandLine } from './parse-command.ts'

const EVENT = 'pre_tool_call'
const SECONDS = { usual: 60, most: 300 }

const hookList = z
  .array(
    z.object({
      command: z.string().trim().min(1),
      matcher: z.unknown().optional(),
      timeout: z.unknown().optional(),
    }),
  )
  .nullish()
type Hook = NonNullable<z.output<typeof hookList>>[number]

const readHooks = ({ config: { hooks } }: Settings) =>
  hookList.safeParse(isRecord(hooks) ? hooks[EVENT] : hooks)

/** As in Hermes, no shell runs it: it is split into words, and only a leading `~` is expanded. */
function argvOf({ host }: Profile, command: string): string[] {
  const { parts } = parseCommandLine(command)
  const [program = '', ...args] = parts.length === 1 ? (parts[0]?.words ?? []) : []
  return [expandPath(program, {}, host.userHome, host.platform), ...args]
}

/** The files that the guards run, which the agent may not change. */
export const hookPrograms = (profile: Profile, settings: Settings) =>
  (readHooks(settings).data ?? []).flatMap(({ command }) =>
    argvOf(profile, command).filter((word) => isAbsolute(word) && !isInSystemFolder(word)),
  )

function matches({ matcher }: Hook, tool: string): boolean {
  const pattern = textOf(matcher)
  try {
    return (
      !pattern ||
      new RegExp(`^(?:${pattern.replace(/^\(\?i\)/, '')})$`, pattern.startsWith('(?i)') ? 'i' : '').test(tool)
    )
  } catch {
    // Python may read a pattern that JavaScript cannot, so the guard is asked about every tool.
    return true
  }
}

function consentsIn(path: string, text = '') {
  const file = parseJson(text.trim() || '{}')
  if (!isRecord(file)) throw failure('jsonCorrupt', { path })
  return [file.approvals ?? []].flat().map(recordOf)
}

export async function agreedHooks(profile: Profile): Promise<string[]> {
  const path = hookConsentsPath(profile)
  const consents = consentsIn(path, (await readText(path))?.text)
  return consents.flatMap(({ event, command }) => (event === EVENT ? textOf(command) : []))
}

export async function setHookAgreed(profile: Profile, command: string, agreed: boolean): Promise<void> {
  const path = hookConsentsPath(profile)
  const edit = (text: string) => {
    const others = consentsIn(path, text).filter(
      (entry) => entry.event !== EVENT || entry.command !== command,
    )
    const added = agreed
      ? [{ approved_at: new Date(profile.host.now()).toISOString(), command, event: EVENT }]
      : []
    return JSON.stringify({ ...recordOf(parseJson(text)), approvals: [...others, ...added] }, null, 2)
  }
  await withLocks(profile, [`${path}.lock`], () => editInPlace(profile, path, edit))
}

const isAgreed = async (profile: Profile, { config, env }: Settings, command: string) =>
  config.hooks_auto_accept ||
  switchOf(env.HERMES_ACCEPT_HOOKS) === true ||
  (await agreedHooks(profile)).includes(command)

/** Counts the guards, or throws why one would stop its tools. It runs none. */
export async function checkGuards(profile: Profile, settings: Settings): Promise<number> {
  const hooks = readHooks(settings)
  if (!hooks.success) throw failure('hookMisformed')
  for (const { command } of hooks.data ?? []) {
    const [file = ''] = argvOf(profile, command)
    if (isAbsolute(file))
      await access(file, constants.X_OK).catch((error: unknown) =>
        Promise.reject(failure('hookFailed', { command, cause: errorCode(error) })),
      )
    if (!(await isAgreed(profile, settings, command))) throw failure('hookNeedsConsent', { command })
  }
  return hooks.data?.length ?? 0
}

async function assertAgreed(context: CallContext, settings: Settings, command: string): Promise<void> {
  const { profile, workspace } = context
  if (await isAgreed(profile, settings, command)) return
  if (!workspace.ask) throw failure('hookNeedsConsent', { command })
  const answer = await consult(context, {
    kind: 'hook',
    command,
    cwd: workspace.cwd,
    why: phrase('askHook'),
    offers: ['always', 'deny'],
  })
  if (answer === 'always') await setHookAgreed(profile, command, true)
}

async function verdictOf(
  context: CallContext,
  { env }: Settings,
  { command, timeout }: Hook,
  call: ToolCall,
): Promise<string | undefined> {
  const { profile, session, workspace, signal } = context
  const [file = '', ...args] = argvOf(profile, command)
  const cwd = (await exists(workspace.cwd)) ? workspace.cwd : profile.dir
  const input = JSON.stringify({
    hook_event_name: EVENT,
    tool_name: call.name,
    tool_input: call.input,
    session_id: session.id,
    cwd: workspace.cwd,
    extra: { tool_call_id: call.id },
  })
  const timeoutMs = Math.min(countOf(timeout) ?? SECONDS.usual, SECONDS.most) * 1000
  const ran = await attempt(() =>
    runProcess(file, args, { cwd, env: { ...env, HERMES_HOME: profile.dir }, timeoutMs, signal, input }),
  )
  if (signal.aborted) throw failure('toolStopped')
  if (!ran.ok)
    throw failure('hookFailed', {
      command,
      cause: file ? textOf(ran.problem.params.cause) : 'not one command',
    })

  const { stdout, exitCode, killed, output } = ran.value
  const answer = parseJson(stdout.trim() || '{}')
  const { decision, action, reason, message } = recordOf(answer)
  if (decision === 'block' || action === 'block') return textOf(reason) || textOf(message)
  // A guard that crashed or printed something else has not let the call through.
  if (exitCode === 0 && answer !== undefined) return undefined
  const cause =
    killed === 'timeout'
      ? `timeout ${timeoutMs / 1000} s`
      : `exit ${exitCode}: ${truncate(oneLine(output), 200)}`
  throw failure('hookFailed', { command, cause })
}

/** Throws if a guard blocks the call, or cannot be run. No mode or flag lifts it. */
export async function runGuards(given: CallContext, call: ToolCall): Promise<void> {
  const owner = given.workspace.confine?.owner
  const context = { ...given, profile: owner ?? given.profile }
  const settings = await (owner ? loadSettings(owner) : withUserConfig(given.profile, given.settings))
  const hooks = readHooks(settings)
  if (!hooks.success) throw failure('hookMisformed')
  for (const hook of (hooks.data ?? []).filter((one) => matches(one, call.name))) {
    await assertAgreed(context, settings, hook.command)
    const reason = await verdictOf(context, settings, hook, call)
    if (reason !== undefined) throw failure('hookBlocked', { reason })
  }
}
