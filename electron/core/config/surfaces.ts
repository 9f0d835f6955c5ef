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
  /** Whether skills' rules hold even under `--ignore-rules`. */
  holdsRules?: boolean
  /** Where a schedule names toolsets, no tool of another is offered or run. */
  toolsets?: readonly string[]
}

const effectsBut = (...left: Effect[]) => EFFECTS.filter((effect) => !left.includes(effect))

const LOCAL: Surface = {
  platform: 'cli',
  effects: effectsBut('ask'),
  dangerKey: 'single_query_mode',
  learns: true,
}
const ATTENDED: Surface = { ...LOCAL, effects: EFFECTS, canAsk: true }

/** A surface reachable over a network gets files, commands, the web and MCP only if the user turns them on. */
const remote = (platform: string, { tools, mcp }: { tools: boolean; mcp: boolean }): Surface => ({
  platform,
  effects: [
    ...(tools ? effectsBut('ask', 'schedule', 'mcp') : ['knowledge' as const]),
    ...(mcp ? ['mcp' as const] : []),
  ],
  dangerKey: 'unattended_mode',
  learns: true,
})

/** `source` is what a session records. */
export function surfaceOf(source: string, { talaria }: Config): Surface {
  const surfaces = new Map<string, Surface>([
    ['window', ATTENDED],
    ['tui', ATTENDED],
    ['cli', LOCAL],
    ['check', { ...LOCAL, effects: effectsBut('ask', 'schedule'), learns: false, holdsRules: true }],
    ['cron', { platform: 'cron', effects: effectsBut('ask', 'schedule'), dangerKey: 'cron_mode' }],
    ['api', remote('api_server', talaria.api)],
    ['telegram', remote('telegram', talaria.telegram)],
  ])
  return surfaces.get(source) ?? { platform: source, effects: [] }
}
