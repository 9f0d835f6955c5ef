// A session's rules are those that were stored with each skill's text. The disk is not read again.
import type { Message, Session } from '#shared/chat'
import type { Problem } from '#shared/problems'
import type { RuleInForce, SkillRules } from '#shared/rules'

function carriedBy(message: Message): (SkillRules | undefined)[] {
  if (message.role === 'user') return message.parts?.map(({ rules }) => rules) ?? []
  if (message.role === 'tool') return [message.details?.rules]
  return message.role === 'note' && message.kind === 'update'
    ? Object.values(message.told).map(({ rules }) => rules)
    : []
}

/** The latest reading of each skill counts. `history` includes what a summary has replaced. */
export function skillRulesIn({ prefix }: Session, history: readonly Message[]): SkillRules[] {
  const all = [...prefix.sections.map(({ rules }) => rules), ...history.flatMap(carriedBy)]
  return [...new Map(all.filter((one) => one !== undefined).map((one) => [one.skillId, one])).values()]
}

export const rulesIn = (session: Session, history: readonly Message[]): RuleInForce[] =>
  skillRulesIn(session, history).flatMap(({ skill, skillId, rules }) =>
    rules.map((rule) => ({ ...rule, skill, skillId })),
  )

export const ruleProblemsIn = (session: Session, history: readonly Message[]): Problem[] =>
  skillRulesIn(session, history).flatMap(({ problem }) => problem ?? [])
