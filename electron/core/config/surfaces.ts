import { valueAt } from '#shared/lib'
import { switchOf } from './defaults.ts'

/** How the surface that runs a turn differs from the others. Nothing else about a turn does. */
export interface Surface {
  /** Hermes's name for it, in `skills.platform_disabled`. */
  platform: string
  /** Whether it has the terminal and the file tools. */
  hasWorkspace: boolean
  /** The key under `approvals` that lets dangerous commands run when nobody is there to ask. */
  dangerKey: string
  /** Where a schedule names toolsets, no tool of another is offered or run. */
  toolsets?: readonly string[]
}

/** Those that others can reach over a network, with Hermes's names for them. */
const REMOTE = new Map([
  ['api', 'api_server'],
  ['telegram', 'telegram'],
])

/** `source` is what a session records: window, cli, tui, cron, api or telegram. */
export function surfaceOf(source: string, values: unknown): Surface {
  const remote = REMOTE.get(source)
  if (remote) {
    const hasWorkspace = switchOf(valueAt(values, ['talaria', source, 'tools'])) === true
    return { platform: remote, hasWorkspace, dangerKey: 'unattended_mode' }
  }
  return source === 'cron'
    ? { platform: 'cron', hasWorkspace: true, dangerKey: 'cron_mode' }
    : { platform: 'cli', hasWorkspace: true, dangerKey: 'single_query_mode' }
}
