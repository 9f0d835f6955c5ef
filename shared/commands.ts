// The slash commands. Every surface completes and parses them from this table, and runs them in core/commands.
import { SUBSYSTEMS, type PendingDetail, type PendingItem, type Subsystem } from './changes.ts'
import { phrase, type Phrase, type Problem } from './problem.ts'

const REVIEW_VERBS = {
  pending: { argument: '', about: phrase('commandPending') },
  diff: { argument: 'ID', about: phrase('commandDiff') },
  approve: { argument: 'ID|all', about: phrase('commandApprove') },
  reject: { argument: 'ID|all|stale', about: phrase('commandReject') },
  approval: { argument: 'on|off', about: phrase('commandApproval') },
}
export type ReviewVerb = keyof typeof REVIEW_VERBS

/** Hermes's other spellings. */
const ALIASES: Record<string, ReviewVerb> = { apply: 'approve', deny: 'reject', drop: 'reject' }

export interface SlashCommand {
  /** "/memory approve" */
  name: string
  argument: string
  about: Phrase
  subsystem: Subsystem
  verb: ReviewVerb
}

const VERBS: ReviewVerb[] = ['pending', 'diff', 'approve', 'reject', 'approval']

export const COMMANDS: SlashCommand[] = SUBSYSTEMS.flatMap((subsystem) =>
  VERBS.map((verb) => ({ name: `/${subsystem} ${verb}`, subsystem, verb, ...REVIEW_VERBS[verb] })),
)

/** What a command has to show. Each surface draws it in its own way. */
export interface CommandOutput {
  lines: Phrase[]
  problems: Problem[]
  items?: PendingItem[]
  detail?: PendingDetail
}

/** Whether a message is for the app. Any other that starts with a slash, a path say, is for the model. */
export function isCommand(text: string): boolean {
  const [first] = text.trim().split(/\s+/)
  return COMMANDS.some(({ name }) => name.split(' ')[0] === first)
}

export function parseCommand(text: string): { command: SlashCommand; argument: string } | undefined {
  const [group, typed = 'pending', ...rest] = text.trim().split(/\s+/)
  const verb = typed.toLowerCase()
  const command = COMMANDS.find(
    ({ name }) => name === `${group} ${Object.hasOwn(ALIASES, verb) ? ALIASES[verb] : verb}`,
  )
  return command && { command, argument: rest.join(' ') }
}

export function completeCommand(typed: string): SlashCommand[] {
  return typed.startsWith('/') ? COMMANDS.filter(({ name }) => name.startsWith(typed) && name !== typed) : []
}
