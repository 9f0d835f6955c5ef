import { describeRule, type SkillRules } from '#shared/rules'

const MAX_LISTED_FILES = 50

export interface SkillParts {
  skill: { name: string; dir: string }
  /** The whole SKILL.md. */
  content: string
  files: string[]
  /** The values of the settings that it declares. */
  config: Record<string, unknown>
  /** The variables that it needs and its commands will not get. */
  lacking: string[]
  lackingTools?: string[]
  rules?: SkillRules
}

export const rulesNote = ({ rules }: SkillRules) =>
  [
    'Rules, which the app enforces:',
    ...rules.map((rule) => `- ${rule.name}: ${describeRule(rule).message}`),
  ].join('\n')

export const lackingToolsNote = (tools: string[]) =>
  `It names tools that you do not have: ${tools.join(', ')}. Use one of yours that does the same, or tell the user what cannot be done.`

/** A skill as it stands in a prefix or a message. */
export function skillBlock({
  skill,
  content,
  files,
  config,
  lacking,
  lackingTools = [],
  rules,
}: SkillParts): string {
  const lines = [`<active_skill name=${JSON.stringify(skill.name)}>`, `Folder: ${skill.dir}`]
  const more = files.length > MAX_LISTED_FILES ? ` and ${files.length - MAX_LISTED_FILES} more` : ''
  if (files.length > 0)
    lines.push(`Files, for skill_view: ${files.slice(0, MAX_LISTED_FILES).join(', ')}${more}`)
  if (Object.keys(config).length > 0) lines.push(`Settings: ${JSON.stringify(config)}`)
  if (lacking.length > 0)
    lines.push(
      `Setup needed: commands will not get ${lacking.join(', ')} until the user sets and allows them.`,
    )
  if (lackingTools.length > 0) lines.push(lackingToolsNote(lackingTools))
  if (rules?.rules.length) lines.push(rulesNote(rules))
  return `${lines.join('\n')}\n\n${content}${content.endsWith('\n') ? '' : '\n'}</active_skill>`
}
