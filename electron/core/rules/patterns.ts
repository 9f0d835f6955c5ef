// Tries a rule's regular expression on a text, line by line.
import { runInNewContext } from 'node:vm'
import type { Profile } from '#core/config'
import { defineTask } from '#core/platform'
import { truncate } from '#shared/lib'
import { logFault, phrase, type Phrase } from '#shared/problems'
import type { Rule } from '#shared/rules'

const MOST_MS = 1000
const MAX_QUOTED = 120

/** A leading (?i) ignores case, as it does in most languages. */
export const expressionOf = (pattern: string) =>
  pattern.startsWith('(?i)') ? new RegExp(pattern.slice(4), 'iu') : new RegExp(pattern, 'u')

/** The index of the first line that matches, or -1. Undefined if the search was cut off. */
export const firstMatch = defineTask('firstMatch', (pattern: string, lines: string[]): number | undefined => {
  const expression = expressionOf(pattern)
  try {
    // Only a script's time limit can end a match that is under way.
    return Number(
      runInNewContext(
        'find()',
        { find: () => lines.findIndex((line) => expression.test(line)) },
        { timeout: MOST_MS },
      ),
    )
  } catch (error) {
    logFault('matching a rule', error)
    return undefined
  }
})

export interface RuleVerdict {
  isKept: boolean
  evidence: Phrase
  /** Asking the model again would not help. */
  isFinal?: boolean
}

/** `where` names the text in the evidence. */
export async function judgeText(
  { host }: Profile,
  { kind, pattern }: Pick<Rule, 'kind' | 'pattern'>,
  text: string,
  where: string | Phrase,
): Promise<RuleVerdict> {
  const lines = text.split(/\r\n?|\n/)
  const at = await host.offload(firstMatch, pattern, lines)
  if (at === undefined)
    return { isKept: false, isFinal: true, evidence: phrase('ruleTooSlow', { where, pattern }) }
  return {
    isKept: at >= 0 === kind.endsWith('_must'),
    evidence:
      at < 0
        ? phrase('ruleNoLine', { where, pattern })
        : phrase('ruleLineFound', { where, number: at + 1, text: truncate(lines[at] ?? '', MAX_QUOTED) }),
  }
}
