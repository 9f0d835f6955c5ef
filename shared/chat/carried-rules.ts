import type { SkillRules } from '#shared/rules'
import type { Message } from './types.ts'

function carriedBy(message: Message): (SkillRules | undefined)[] {
  if (message.role === 'user') return message.parts?.map(({ rules }) => rules) ?? []
  if (message.role === 'tool') return [message.details?.rules]
  return message.role === 'note' && message.kind === 'update'
    ? Object.values(message.told).map(({ rules }) => rules)
    : []
}

/** Each skill's rules as they were last read: in these messages, or else `before` them. */
export function rulesCarried(
  messages: readonly Message[],
  before: (SkillRules | undefined)[] = [],
): SkillRules[] {
  const all = [...before, ...messages.flatMap(carriedBy)].filter((one) => one !== undefined)
  return [...new Map(all.map((one) => [one.skillId, one])).values()]
}
