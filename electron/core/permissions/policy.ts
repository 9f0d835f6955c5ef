// The settings for command approval, in Hermes's keys.
import { CONFIG_DEFAULTS, countOf, editConfig, switchOf, type ConfigEdit, type Profile } from '#core/config'
import { textOf, valueAt } from '#shared/lib'
import { APPROVAL_MODES, type CommandList, type CommandPolicy } from '#shared/permissions'

const KEYS = {
  mode: ['approvals', 'mode'],
  timeout: ['approvals', 'timeout'],
  unattended: ['approvals', 'single_query_mode'],
  denied: ['approvals', 'deny'],
  allowed: ['command_allowlist'],
}

/** One entry may be written without its list. It is never split: a command may hold commas and brackets. */
const entriesOf = (value: unknown) => [value].flat().map(textOf).filter(Boolean)

export function policyOf(values: unknown, dangerKey = 'single_query_mode'): CommandPolicy {
  const written = valueAt(values, KEYS.mode) ?? CONFIG_DEFAULTS.approvals.mode
  // YAML 1.1 reads a bare `off` as false. A mode that is not understood asks the most.
  const mode = written === false ? 'off' : textOf(written).toLowerCase()
  return {
    mode: APPROVAL_MODES.find((known) => known === mode) ?? 'manual',
    timeout: countOf(valueAt(values, KEYS.timeout)) ?? CONFIG_DEFAULTS.approvals.timeout,
    unattended: switchOf(valueAt(values, ['approvals', dangerKey])) === true,
    denied: entriesOf(valueAt(values, KEYS.denied)),
    allowed: entriesOf(valueAt(values, KEYS.allowed)),
  }
}

export async function setPolicy(
  profile: Profile,
  { mode, timeout, unattended }: Partial<Omit<CommandPolicy, CommandList>>,
): Promise<void> {
  const edits: ConfigEdit[] = [
    [KEYS.mode, mode],
    [KEYS.timeout, timeout],
    [KEYS.unattended, unattended === undefined ? undefined : unattended ? 'approve' : 'deny'],
  ]
  await editConfig(profile, () => edits.filter(([, value]) => value !== undefined))
}

export async function setListed(
  profile: Profile,
  list: CommandList,
  entry: string,
  listed: boolean,
): Promise<void> {
  await editConfig(profile, (values) => {
    const entries = policyOf(values)[list]
    if (entries.includes(entry) === listed) return []
    return [[KEYS[list], listed ? [...entries, entry] : entries.filter((other) => other !== entry)]]
  })
}
