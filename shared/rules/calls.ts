import { z } from 'zod'
import { call, id, name, profile, session } from '#shared/lib/call.ts'
import type { Phrase, Problem } from '#shared/problems'
import type { Rule, RuleReceipt, RuleTally } from './types.ts'

const text = z.string().max(200_000)
const rule = z.object({
  name: text,
  kind: z.enum([
    'require',
    'never_run',
    'never_write',
    'answer_never',
    'answer_must',
    'file_must',
    'file_never',
  ]),
  pattern: text,
  scope: text,
})

export const RULE_CALLS = {
  'rules.receipts': call<RuleReceipt[]>()(session),
  'rules.tally': call<RuleTally[]>()({ ...profile, key: name }),
  /** These three work on a draft, and save nothing. */
  'rules.read': call<{ rules: Rule[]; problem?: Problem }>()({ text }),
  /** Gives the new text. Without `at` it adds the rule, and without `rule` it removes one. */
  'rules.edit': call<string>()({ text, at: id.nonnegative().optional(), rule: rule.optional() }),
  'rules.try': call<{ isKept: boolean; evidence: Phrase }>()({ ...profile, rule, sample: text }),
  /** Gives the id of the waiting change. Without a correction, it drafts from the skill's text. */
  'rules.suggest': call<string>()({ ...profile, key: name, correction: text.optional() }),
}
