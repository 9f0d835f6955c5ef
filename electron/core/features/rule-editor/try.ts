import type { Profile } from '#core/config'
import { parseCommandLine } from '#core/permissions'
import { fileMatcher } from '#core/platform'
import { judgeText, withRule, type RuleVerdict } from '#core/rules'
import { runs, standingOf } from '#core/tools'
import { phrase, type Phrase } from '#shared/problems'
import { type Rule, writtenRule } from '#shared/rules'

/** The sample is a command, a file's path or a text, according to the rule. */
export async function tryRule(
  profile: Profile,
  rule: Omit<Rule, 'at'>,
  sample: string,
): Promise<RuleVerdict> {
  // Writing it out is what checks it.
  withRule('', writtenRule(rule))
  if (/^(answer|file)_/.test(rule.kind)) return judgeText(profile, rule, sample, phrase('ruleTheSample'))
  const allowed = { isKept: true, evidence: phrase('ruleAllows') }
  const refused = (evidence: Phrase) => ({ isKept: false, evidence })
  if (rule.kind === 'never_write')
    return fileMatcher(rule.pattern)(sample.trim())
      ? refused(phrase('ruleForbidsWrite', { file: sample.trim() }))
      : allowed
  const command = parseCommandLine(sample)
  const names = { command: sample.trim(), pattern: rule.pattern }
  if (rule.kind === 'never_run')
    return runs(rule.pattern, command) ? refused(phrase('ruleForbidsRun', names)) : allowed
  const standing = standingOf(rule, command)
  return !standing || standing === 'vouched'
    ? allowed
    : refused(phrase(standing === 'mixed' ? 'ruleRunApart' : 'ruleNoPass', names))
}
