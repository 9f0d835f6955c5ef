import { listOf, switchOf, textOf } from '#shared/lib'
import { asWritten, count, group, names, setting, text, toggle } from '#shared/setting'
import { APPROVAL_MODES } from './types.ts'

/** `[ -f x ]` and `[rR]m -[rf]` are each one command, so in a string an entry without quotes must start like a program. */
export function commandsOf(written: unknown): string[] {
  const isTest =
    typeof written === 'string' && /^\s*\[\[?\s+(?:[^"'\s]|(?:"[^"]*"|'[^']*')\s+[-=!])/.test(written)
  const entries = isTest ? [written] : listOf(written, (entry) => /^[\w*./~][^[\]]*$/.test(entry))
  return entries.map(textOf).filter(Boolean)
}

// YAML 1.1 reads a bare `off` as false.
const modeOf = (written: unknown) =>
  APPROVAL_MODES.find((mode) => mode === (written === false ? 'off' : textOf(written).toLowerCase()))

function verdictOf(written: unknown) {
  const isOn = textOf(written).toLowerCase() === 'deny' ? false : switchOf(written)
  return isOn === undefined ? undefined : isOn ? 'approve' : 'deny'
}

/** Whether dangerous commands run where nobody can be asked. */
const whenUnattended = () => setting(verdictOf, 'deny', { isChoice: true })

export const PERMISSION_SETTINGS = {
  approvals: group({
    mode: setting(modeOf, 'smart', { isChoice: true, rescue: () => 'manual' }),
    /** Seconds until an unanswered question counts as a no. */
    timeout: count(300),
    single_query_mode: whenUnattended(),
    cron_mode: whenUnattended(),
    unattended_mode: whenUnattended(),
    /** Globs. */
    deny: setting(commandsOf, []),
  }),
  /** Exact commands, or globs. */
  command_allowlist: setting(commandsOf, []),
  terminal: group({
    backend: text(),
    /** The working folder, where neither the user nor a shell has chosen one. */
    cwd: text(),
    timeout: count(180),
    /** Variables that commands get although they are in .env or look like keys. */
    env_passthrough: names(),
  }),
  /** A guard that makes no sense must stop the tools, so it is judged at each call and has no default. */
  hooks: asWritten(),
  hooks_auto_accept: toggle(false),
}

export const OWN_PERMISSION_SETTINGS = {
  fence: toggle(true),
  free_folders: setting(commandsOf, []),
  free_folders_without_fence: setting(commandsOf, []),
}
