// What the terminal adds to the shared slash commands: /quit, completion as you type, and how output looks.
import type { AutocompleteItem } from '@earendil-works/pi-tui'
import type { PendingItem } from '#shared/changes'
import { COMMANDS, completeCommand, type CommandOutput, type Completion } from '#shared/chat'
import { phrase } from '#shared/problems'
import { brief, CHECK_WORDS } from '../lib/output.ts'
import { pendingDiff, titledDiff } from './diff.ts'
import { problemRow } from './rows.ts'
import type { Status } from './status.ts'
import { glossary, hang, paragraph, safeLine, stack, type Block } from './text.ts'
import { accent, caution, muted } from './theme.ts'

const QUIT: Completion = {
  name: '/quit',
  argument: '',
  about: phrase('verbatim', { text: 'Leave the chat' }),
}
export const isQuit = (text: string) => /^\/(quit|exit)$/.test(text)

const KEYS: [string, string][] = [
  ['Enter', 'Send; during a turn, the agent gets it after its next step'],
  ['Ctrl-J, Alt-Enter', 'Start a new line; so does Shift-Enter in most terminals'],
  ['↑ ↓', 'Go through earlier messages'],
  ['Ctrl-C', 'Stop the turn, then clear the input, then quit'],
  ['Ctrl-D', 'Quit, if the input is empty'],
]

const usageOf = ({ name, argument }: Completion) => `${name} ${argument}`.trim()

/** A value that ends in a space is not run by the Enter that picks it. */
export function suggest(
  typed: string,
  { skills, pending, quick }: Pick<Status, 'skills' | 'pending' | 'quick'>,
): AutocompleteItem[] {
  const [, start, subsystem, part = ''] =
    /^(\/(memory|skills) (?:diff|approve|reject) )(\S*)$/.exec(typed) ?? []
  if (start) {
    return pending
      .filter((item) => item.subsystem === subsystem && item.id.startsWith(part) && part !== 'all')
      .map(({ id, summary }) => ({
        value: `${start}${safeLine(id)} `,
        label: safeLine(id),
        description: safeLine(brief(summary)),
      }))
  }
  const own = typed.startsWith('/') && QUIT.name.startsWith(typed) ? [QUIT] : []
  return [...completeCommand(typed, skills, quick), ...own].map((completion) => {
    const isWhole = !completion.argument && [...COMMANDS, QUIT].includes(completion)
    return {
      value: safeLine(completion.name) + (isWhole ? '' : ' '),
      label: safeLine(usageOf(completion)),
      description: safeLine(completion.about.message),
    }
  })
}

function pendingRow({ id, state, summary, problem, check }: PendingItem): Block {
  const remarks = [problem && `${state}: ${problem.message}`, check && CHECK_WORDS[check.status]].filter(
    Boolean,
  )
  const remark = remarks.length > 0 ? caution(safeLine(remarks.join('; '))) : ''
  return hang(`  ${accent(safeLine(id))}  `, `${safeLine(brief(summary))} ${remark}`.trim())
}

const help = (commands: Completion[]) =>
  stack(
    glossary(
      [...commands, QUIT].map((command) => [usageOf(command), command.about.message]),
      accent,
    ),
    () => [''],
    glossary(KEYS, accent),
    () => [''],
  )

export function commandOutput({
  lines,
  problems,
  commands,
  items = [],
  detail,
  files = [],
  printed,
}: CommandOutput): Block {
  return stack(
    commands && help(commands),
    (width) => items.flatMap((item) => pendingRow(item)(width)),
    detail && pendingDiff(detail),
    printed && paragraph(printed),
    ...files.map(titledDiff),
    ...lines.map(({ message }) => paragraph(message, commands && muted)),
    ...problems.map(problemRow),
  )
}
