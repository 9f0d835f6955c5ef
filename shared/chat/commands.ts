// The slash commands. Every surface completes and parses them from this table.
import {
  SUBSYSTEMS,
  type FileDiff,
  type PendingDetail,
  type PendingItem,
  type Subsystem,
} from '#shared/changes'
import { failure, phrase, type Phrase, type Problem } from '#shared/problems'
import type { SkillSummary } from '#shared/skills'

const APPROVAL_VERBS = {
  pending: { argument: '', about: phrase('commandPending') },
  diff: { argument: 'ID', about: phrase('commandDiff') },
  approve: { argument: 'ID|all', about: phrase('commandApprove') },
  reject: { argument: 'ID|all|stale', about: phrase('commandReject') },
  approval: { argument: 'on|off', about: phrase('commandApproval') },
}
export type ApprovalVerb = keyof typeof APPROVAL_VERBS

/** Hermes's other spellings. */
const ALIASES: Record<string, ApprovalVerb> = { apply: 'approve', deny: 'reject', drop: 'reject' }

export interface Completion {
  /** "/memory approve" */
  name: string
  /** In brackets, it may be left out. */
  argument: string
  about: Phrase
}

/** Commands that act on the open chat. */
export type ChatAction =
  'new' | 'model' | 'compress' | 'retry' | 'changes' | 'processes' | 'personality' | 'letThrough'

export type SlashCommand = Completion &
  (
    | { kind: 'chat'; action: ChatAction }
    | { kind: 'help' }
    | { kind: 'approval'; subsystem: Subsystem; verb: ApprovalVerb }
  )

const VERBS: ApprovalVerb[] = ['pending', 'diff', 'approve', 'reject', 'approval']
const MODEL_ARGUMENT = '[NAME [--provider ID]]'

export const COMMANDS: SlashCommand[] = [
  { kind: 'chat', action: 'new', name: '/new', argument: '', about: phrase('commandNew') },
  { kind: 'chat', action: 'model', name: '/model', argument: MODEL_ARGUMENT, about: phrase('commandModel') },
  { kind: 'chat', action: 'compress', name: '/compress', argument: '', about: phrase('commandCompress') },
  { kind: 'chat', action: 'retry', name: '/retry', argument: '', about: phrase('commandRetry') },
  {
    kind: 'chat',
    action: 'changes',
    name: '/changes',
    argument: '[revert|apply]',
    about: phrase('commandChanges'),
  },
  {
    kind: 'chat',
    action: 'processes',
    name: '/processes',
    argument: '[stop ID]',
    about: phrase('commandProcesses'),
  },
  {
    kind: 'chat',
    action: 'personality',
    name: '/personality',
    argument: '[NAME|none]',
    about: phrase('commandPersonality'),
  },
  {
    kind: 'chat',
    action: 'letThrough',
    name: '/let-through',
    argument: '',
    about: phrase('commandLetThrough'),
  },
  { kind: 'help', name: '/help', argument: '', about: phrase('commandHelp') },
  ...SUBSYSTEMS.flatMap((subsystem) =>
    VERBS.map((verb): SlashCommand => ({
      kind: 'approval',
      name: `/${subsystem} ${verb}`,
      subsystem,
      verb,
      ...APPROVAL_VERBS[verb],
    })),
  ),
]

/** What a command has to show. Each surface draws it in its own way. */
export interface CommandOutput {
  lines: Phrase[]
  problems: Problem[]
  commands?: Completion[]
  items?: PendingItem[]
  detail?: PendingDetail
  files?: FileDiff[]
  /** Text to show as it is. */
  printed?: string
  /** What the surface should now show. */
  opens?: 'newChat' | 'models'
  /** A message for the surface to send, after asking the user if that would discard tool results. */
  retrial?: Retrial
}

export interface Retrial {
  said: { text?: string; replaces?: number }
  usedTools: boolean
}

const wordsOf = (text: string) => text.trim().split(/\s+/)
const groupOf = (text: string) => COMMANDS.filter(({ name }) => wordsOf(name)[0] === wordsOf(text)[0])

/** Whether a message is for the app. Any other that starts with a slash, a skill or a path, is for the model. */
export const isCommand = (text: string, quick: readonly Completion[] = []) =>
  text.trimStart().startsWith('/') &&
  (groupOf(text).length > 0 || quick.some(({ name }) => name === wordsOf(text)[0]))

/** Whether a command can run while a turn does. */
export function runsAside(text: string): boolean {
  const command = parseCommand(text)?.command
  return isCommand(text) && (command?.kind !== 'chat' || command.action === 'processes')
}

export function parseCommand(text: string): { command: SlashCommand; argument: string } | undefined {
  const [first, ...words] = wordsOf(text)
  const single = COMMANDS.find(({ name }) => name === first)
  if (single) return { command: single, argument: words.join(' ') }

  const [typed = 'pending', ...rest] = words
  const verb = typed.toLowerCase()
  const command = COMMANDS.find(
    ({ name }) => name === `${first} ${Object.hasOwn(ALIASES, verb) ? ALIASES[verb] : verb}`,
  )
  return command && { command, argument: rest.join(' ') }
}

/** Like `parseCommand`, but a command that is not written as the table says is refused with its usage. */
export function readCommand(text: string): { command: SlashCommand; argument: string } {
  const parsed = parseCommand(text)
  if (!parsed)
    throw failure('commandUsage', {
      usage: groupOf(text)
        .map(({ name }) => name)
        .join(', '),
    })
  const { command } = parsed
  const isKeyword = command.kind === 'approval' && /^(on|off|all|stale)$/i.test(parsed.argument)
  const argument = isKeyword ? parsed.argument.toLowerCase() : parsed.argument
  const isValid =
    command.kind === 'approval' && command.verb === 'approval'
      ? ['', 'on', 'off'].includes(argument)
      : command.argument.startsWith('[') || !argument === !command.argument
  if (!isValid) throw failure('commandUsage', { usage: `${command.name} ${command.argument}`.trim() })
  return { command, argument }
}

/** The provider is a flag, as in Hermes, since a model's name may hold both ":" and "/". */
export function readModelArgument(argument: string): { model: string; provider?: string } {
  const [, model, provider] = /^([^\s-]\S*)(?: --provider[ =](\S+))?$/.exec(argument) ?? []
  if (!model) throw failure('commandUsage', { usage: `/model ${MODEL_ARGUMENT}` })
  return { model, provider }
}

type Callable = Pick<SkillSummary, 'ref' | 'description' | 'blocked'>

/** The completions for `typed`. A skill also matches by a later word of its name. */
export function completeCommand(
  typed: string,
  skills: readonly Callable[] = [],
  quick: readonly Completion[] = [],
): Completion[] {
  if (!typed.startsWith('/')) return []
  const wanted = typed.toLowerCase()
  const calls = skills
    .filter(({ ref, blocked }) => !blocked && !/\s/.test(ref))
    .map(({ ref, description }) => ({
      name: `/${ref}`,
      argument: '',
      about: phrase('verbatim', { text: description }),
    }))
    .filter(({ name }) => !isCommand(name, quick))
  const starting = [...COMMANDS, ...quick, ...calls].filter(({ name }) =>
    name.toLowerCase().startsWith(wanted),
  )
  const within = calls.filter(({ name }) => name.toLowerCase().replace(/[-_]/g, '/').includes(wanted, 1))
  const found = [...new Set([...starting, ...within])]
  const others = found.filter(({ name }) => name !== typed)
  // An exact match comes first, so that Enter does not replace it with a longer name.
  return others.length === 0 ? [] : [...found.filter(({ name }) => name === typed), ...others]
}
