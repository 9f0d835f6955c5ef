// What a command line means for the rules that are about commands.
import { resolve } from 'node:path'
import { denyingRule, plainCommand, type CommandPart, type ParsedCommand } from '#core/permissions'
import { globMatcher } from '#core/platform'
import { oneLine, truncate } from '#shared/lib'
import type { Rule } from '#shared/rules'
import type { IsWaived } from './receipt.ts'

const GIT_OPTIONS = /^git(?: (?:-[Cc] \S+|--[\w-]+(?:=\S+)?))+/
/** They leave the files of the working folder as they are. */
const HARMLESS =
  /^(cd|pwd|ls|cat|head|tail|wc|grep|echo|printf|true|date|sleep|git (status|log|diff|show|add|commit|tag|fetch|remote|rev-parse))( |$)/

const readingOf = (words: string[]) => plainCommand(words.join(' ')).replace(GIT_OPTIONS, 'git')

const fits =
  (glob: string) =>
  ({ words, argv }: CommandPart) =>
    [words, argv].map(readingOf).some(globMatcher(glob))

const isHarmless = (part: CommandPart, { scope }: Pick<Rule, 'scope'>) =>
  part.files.length === 0 &&
  (part.isShell === true || HARMLESS.test(readingOf(part.argv)) || fits(scope)(part))

export const runs = (glob: string, command: ParsedCommand) =>
  command.parts.some(fits(glob)) || denyingRule([glob], command) !== undefined

/** Where the last part that fits a glob runs, after any `cd` before it, or git's `-C`. */
export function folderOf(glob: string, { parts }: ParsedCommand, cwd: string): string {
  const at = parts.findLastIndex(fits(glob))
  const moves = parts.slice(0, at + 1).flatMap(({ argv: [program, first, second], isLiteral }, index) => {
    const target = index < at ? program === 'cd' && first : program === 'git' && first === '-C' && second
    return (isLiteral && target) || []
  })
  return resolve(cwd, ...moves)
}

/**
 * How the parts that a `require` rule guards stand. `vouched`: the required one comes just before, joined by `&&`.
 * `alone`: an earlier pass will do. `mixed`: something before it in the same command may change files.
 */
export function standingOf(rule: Pick<Rule, 'scope' | 'pattern'>, { parts, isUnderstood }: ParsedCommand) {
  const standings = parts.flatMap((part, at) => {
    if (!fits(rule.scope)(part)) return []
    const earlier = parts.slice(0, at).findLast((one) => fits(rule.pattern)(one) || !isHarmless(one, rule))
    if (!earlier) return ['alone']
    const isVouched =
      isUnderstood &&
      fits(rule.pattern)(earlier) &&
      earlier.chain !== undefined &&
      earlier.chain === part.chain
    return [isVouched ? 'vouched' : 'mixed']
  })
  return (['mixed', 'alone', 'vouched'] as const).find((standing) => standings.includes(standing))
}

/** Undefined if the required command is not in it. `counts`: exit code 0 is its own. `isLast`: nothing after it changes files. */
export function requiredIn(rule: Rule, { parts, lastChain, isUnderstood }: ParsedCommand) {
  const at = parts.findLastIndex(fits(rule.pattern))
  if (at < 0) return undefined
  return {
    counts: isUnderstood && lastChain !== undefined && parts[at]?.chain === lastChain,
    isLast: parts.slice(at + 1).every((part) => isHarmless(part, rule)),
  }
}

export interface Admitted {
  command: ParsedCommand
  cwd: string
  /** Whether the user has let this one past a rule. */
  isWaived: IsWaived
  isBackground?: boolean | null
  /** The process that it has left running, if any. */
  leftRunning?():
    { ended: Promise<void>; stopper: AbortController; ending?: { exitCode?: number | null } } | undefined
}

export const quoted = ({ text }: { text: string }) => truncate(oneLine(text), 160)
