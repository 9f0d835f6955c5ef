import { suggestRules, tryRule } from '#core/features/rule-editor'
import { readRules, ruleReceipts, ruleTally, withRule } from '#core/rules'
import { RULES_FILE, writtenRule } from '#shared/rules'
import type { HandlersFor } from '../router.ts'
import { findSkill } from './find-skill.ts'
import type { Services } from './services.ts'

export function handlers(services: Services): HandlersFor<'rules'> {
  const { reads, changes } = services
  return {
    'rules.receipts': reads((profile, { sessionId }) => ruleReceipts(profile, sessionId)),
    'rules.tally': reads(async (profile, { key }) =>
      ruleTally(profile, (await findSkill(services, profile, key)).identity.id),
    ),
    'rules.read': ({ text }) => readRules(RULES_FILE, text),
    'rules.edit': ({ text, rule, at }) => withRule(text, rule && writtenRule(rule), at),
    'rules.try': reads((profile, { rule, sample }) => tryRule(profile, rule, sample)),
    'rules.suggest': changes(['pending'], async (profile, { key, correction }) =>
      suggestRules(profile, await findSkill(services, profile, key), correction),
    ),
  }
}
