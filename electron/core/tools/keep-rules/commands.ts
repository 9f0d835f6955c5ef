// What a command line means for the rules that are about commands.
import { denyingRule, plainCommand, type CommandPart, type ParsedCommand } from '#core/permissions'
import { globMatcher } from '#core/platform'
import { oneLine, truncate } from '#shared/lib'
import type { Rule } from '#shared/rules'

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
  /** The user has let this one through. */
  isWaived: boolean
  isBackground?: boolean | null
  /** The process that it has left running, if any. */
  leftRunning?():
    { ended: Promise<void>; stopper: AbortController; ending?: { exitCode?: number | null } } | undefined
}

export const quoted = ({ text }: { text: string }) => truncate(oneLine(text), 160)
