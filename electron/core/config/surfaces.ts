// What each surface may do. One that is not listed here may do nothing.
import type { Config } from '#shared/config'
import { EFFECTS, type Effect } from '#shared/tools'

export interface Surface {
  /** Hermes's name for it, in `skills.platform_disabled`. */
  platform: string
  /** A tool is offered and run only if all its effects are among these. */
  effects: readonly Effect[]
  /** Whether someone is there to answer a question. */
  canAsk?: boolean
  /** The key under `approvals` that can let dangerous commands run when nobody is asked. */
  dangerKey?: 'single_query_mode' | 'cron_mode' | 'unattended_mode'
  /** Whether its messages are a person's, and so worth a background review and external memory. */
  learns?: boolean
  /** Where a schedule names toolsets, no tool of another is offered or run. */
  toolsets?: readonly string[]
}

const LOCAL: Surface = { platform: 'cli', effects: EFFECTS, dangerKey: 'single_query_mode', learns: true }

/** A surface reachable over a network gets files and commands only if the user turns them on. */
const remote = (platform: string, { tools }: { tools: boolean }): Surface => ({
  platform,
  effects: tools ? ['knowledge', 'read', 'write', 'run'] : ['knowledge'],
  dangerKey: 'unattended_mode',
  learns: true,
})

/** `source` is what a session records. */
export function surfaceOf(source: string, { talaria }: Config): Surface {
  const surfaces = new Map<string, Surface>([
    ['window', { ...LOCAL, canAsk: true }],
    ['tui', { ...LOCAL, canAsk: true }],
    ['cli', LOCAL],
    ['check', { ...LOCAL, learns: false }],
    ['cron', { platform: 'cron', effects: EFFECTS, dangerKey: 'cron_mode' }],
    ['api', remote('api_server', talaria.api)],
    ['telegram', remote('telegram', talaria.telegram)],
  ])
  return surfaces.get(source) ?? { platform: source, effects: [] }
}
