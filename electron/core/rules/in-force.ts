// A session's rules are those that were stored with each skill's text. The disk is not read again.
import type { Message, Session } from '#shared/chat'
import { rulesCarried } from '#shared/chat'
import type { Problem } from '#shared/problems'
import type { RuleInForce } from '#shared/rules'

/** `history` includes what a summary has replaced. */
const skillRulesIn = ({ prefix }: Session, history: readonly Message[]) =>
  rulesCarried(
    history,
    prefix.sections.map(({ rules }) => rules),
  )

export const rulesIn = (session: Session, history: readonly Message[]): RuleInForce[] =>
  skillRulesIn(session, history).flatMap(({ skill, skillId, rules }) =>
    rules.map((rule) => ({ ...rule, skill, skillId })),
  )

export const ruleProblemsIn = (session: Session, history: readonly Message[]): Problem[] =>
  skillRulesIn(session, history).flatMap(({ problem }) => problem ?? [])
