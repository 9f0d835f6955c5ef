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
}

/** A skill as it stands in a prefix or a message. */
export function skillBlock({ skill, content, files, config, lacking }: SkillParts): string {
  const more = files.length > MAX_LISTED_FILES ? ` and ${files.length - MAX_LISTED_FILES} more` : ''
  return [
    `<active_skill name=${JSON.stringify(skill.name)}>`,
    `Folder: ${skill.dir}`,
    ...(files.length > 0
      ? [`Files, for skill_view: ${files.slice(0, MAX_LISTED_FILES).join(', ')}${more}`]
      : []),
    ...(Object.keys(config).length > 0 ? [`Settings: ${JSON.stringify(config)}`] : []),
    ...(lacking.length > 0
      ? [`Setup needed: commands will not get ${lacking.join(', ')} until the user sets and allows them.`]
      : []),
    '',
    content.endsWith('\n') ? `${content}</active_skill>` : `${content}\n</active_skill>`,
  ].join('\n')
}
