import { loadSettings, type Settings } from '#core/config'
import { quickCommands } from '#core/conversation'
import {
  groupRulesOf,
  idleMinutesOf,
  loadAccess,
  type Access,
  type GroupRules,
} from '#core/features/telegram'
import type { Completion } from '#shared/chat'
import type { Config } from '#shared/config'
import { Failure, problem } from '#shared/problems'
import type { ServiceContext } from '../lib/service.ts'

export interface Policy {
  access: Access
  groups: GroupRules
  idleMinutes: number
  quick: Completion[]
}

/** Reads the settings anew at each call, so that a change holds at once and restarts nothing. */
export function policyReader({ profile, log }: ServiceContext): () => Promise<Policy> {
  let config: Config | undefined
  let env: Settings['env'] | undefined
  let warned: string[] = []
  return async () => {
    const now = await loadSettings(profile)
    // While config.yaml or .env is unreadable, the last good allow-list and group rules stay in force.
    if (!now.broken) config = now.config
    else if (!config) throw new Failure(now.broken)
    if (!now.envBroken || !env) env = now.env
    const settings = { ...now, config, env }
    const access = await loadAccess(profile, settings)
    const warnings = [...access.warnings, ...(access.people.length === 0 ? [problem('telegramNobody')] : [])]
    for (const warning of warnings) if (!warned.includes(warning.message)) log(warning)
    warned = warnings.map(({ message }) => message)
    return {
      access,
      groups: groupRulesOf(settings),
      idleMinutes: idleMinutesOf(settings),
      quick: quickCommands(settings),
    }
  }
}
