import { namesOf, textOf, valueAt } from '#shared/values.ts'
import type { Settings } from '../home/settings.ts'
import type { Skill } from './catalog.ts'
import { listSupportFiles, readSkillFile } from './files.ts'
import { readFrontMatter } from './front-matter.ts'

/** A skill as the model gets it, by whichever route. */
export interface LoadedSkill {
  skill: Skill
  /** The whole SKILL.md. */
  content: string
  files: string[]
  /** The values of the settings that it declares. */
  config: Record<string, unknown>
  /** The variables that it needs and its commands will not get. */
  lacking: string[]
}

/** The variables of a skill that the user has agreed to give to commands. */
export function agreedVariables({ values }: Settings, name: string): string[] {
  return namesOf(valueAt(values, ['talaria', 'skill_env', name]))
}

/** For a prefix there is no `sessionId`: its variable stays literal, so that sessions share the prefix. */
export async function loadSkill(skill: Skill, settings: Settings, sessionId?: string): Promise<LoadedSkill> {
  const [text, files] = await Promise.all([readSkillFile(skill.dir), listSupportFiles(skill.dir)])
  const content = settings.skills.templateVars
    ? text.replace(/\$\{HERMES_(SKILL_DIR|SESSION_ID)\}/g, (written, name) =>
        name === 'SKILL_DIR' ? skill.dir : (sessionId ?? written),
      )
    : text

  const declared = [valueAt(readFrontMatter(text).fields, ['metadata', 'hermes', 'config'])].flat()
  const config = declared.flatMap((item): [string, unknown][] => {
    const key = textOf(valueAt(item, ['key']))
    const chosen = valueAt(settings.values, ['skills', 'config', ...key.split('.')])
    return key ? [[key, chosen ?? valueAt(item, ['default']) ?? null]] : []
  })
  const agreed = agreedVariables(settings, skill.name)
  const lacking = skill.variables.filter((name) => !agreed.includes(name) || !settings.env[name])
  return { skill, content, files, config: Object.fromEntries(config), lacking }
}
