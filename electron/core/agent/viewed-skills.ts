import { skillBlock } from '#core/skills'
import type { Message, MessagePart } from '#shared/chat'
import { estimateTokens, namesOf, parseJson, recordOf, textOf } from '#shared/lib'

/** The skills that the model read in some messages: whole while they fit, the latest first, and the others by name. */
export function viewedSkills(messages: readonly Message[], tokens: number): MessagePart[] {
  const outputs = new Map(
    messages.flatMap((message) =>
      message.role === 'tool' && message.details?.skill ? [[message.details.skill, message] as const] : [],
    ),
  )
  let room = tokens
  return [...outputs].toReversed().map(([name, { output, details }]): MessagePart => {
    const { content, skill_dir, linked_files } = recordOf(parseJson(output))
    const text = skillBlock({
      skill: { name, dir: textOf(skill_dir) },
      content: textOf(content),
      files: namesOf(linked_files),
      config: {},
      lacking: [],
      rules: details?.rules,
    })
    if (estimateTokens(text) > room)
      return {
        kind: 'note',
        text: `You were following the skill ${name}. Read it again with skill_view before you go on with it.`,
      }
    room -= estimateTokens(text)
    return { kind: 'skill', name, text }
  })
}
