import { textOf, valueAt } from '#shared/values.ts'
import type { Settings } from '../home/settings.ts'
import type { Skill } from './catalog.ts'
import { listSupportFiles, readSkillFile } from './files.ts'
import { readFrontMatter } from './front-matter.ts'

/** A skill as the model gets it, by whichever route. */
export interface LoadedSkill {
  skill: Skill
  /** The whole SKILL.md. `${HERMES_SESSION_ID}` stays literal, so that sessions share a prefix. */
  content: string
  files: string[]
  /** The values of the settings that it declares. */
  config: Record<string, unknown>
}

export async function loadSkill(skill: Skill, settings: Settings): Promise<LoadedSkill> {
  const [text, files] = await Promise.all([readSkillFile(skill.dir), listSupportFiles(skill.dir)])
  const content = settings.skills.templateVars
    ? text.replaceAll('${HERMES_SKILL_DIR}', () => skill.dir)
    : text

  const declared = [valueAt(readFrontMatter(text).fields, ['metadata', 'hermes', 'config'])].flat()
  const config = declared.flatMap((item): [string, unknown][] => {
    const key = textOf(valueAt(item, ['key']))
    const chosen = valueAt(settings.values, ['skills', 'config', ...key.split('.')])
    return key ? [[key, chosen ?? valueAt(item, ['default']) ?? null]] : []
  })
  return { skill, content, files, config: Object.fromEntries(config) }
}
