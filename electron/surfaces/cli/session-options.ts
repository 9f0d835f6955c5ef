import type { Command } from 'commander'
import { switchOf } from '#shared/lib'
import { commaList } from './context.ts'

export interface OpeningFlags {
  skills?: string[]
  ignoreRules?: boolean
  ignoreUserConfig?: boolean
}

/** The flags that shape a new session's prefix. */
export function withOpeningFlags(command: Command): Command {
  return command
    .option('-s, --skills <names>', 'load these skills in full, for this session', commaList)
    .option('--ignore-rules', 'leave out SOUL.md, pinned skills and memory')
    .option('--ignore-user-config', 'use the defaults instead of config.yaml; every agent write queues')
}

export function openingOf({ skills, ignoreRules, ignoreUserConfig }: OpeningFlags) {
  const byVariable = switchOf(process.env.HERMES_IGNORE_USER_CONFIG)
  return {
    source: 'cli',
    cwd: process.cwd(),
    skills,
    ignoreRules,
    ignoreUserConfig: ignoreUserConfig ?? byVariable,
  }
}
