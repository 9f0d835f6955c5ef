import type { Settings } from '#core/config'
import { estimateTokens, textOf, valueAt } from '#shared/lib'
import { logged } from '#shared/problems'
import { skillBlock, type SkillParts } from './block.ts'
import type { Skill } from './catalog.ts'
import { listSupportFiles, readSkillFile } from './files.ts'
import { readFrontMatter } from './front-matter.ts'
import { agreedVariables } from './identity/records.ts'
import { lackingToolsIn } from './lacking-tools.ts'
import { rulesOf } from './rules.ts'

const MAX_PRICED = 300

/** A skill as the model gets it, by whichever route. */
export interface LoadedSkill extends SkillParts {
  skill: Skill
}

/** For a prefix there is no `sessionId`: its variable stays literal, so that sessions share the prefix. */
export async function loadSkill(skill: Skill, settings: Settings, sessionId?: string): Promise<LoadedSkill> {
  const [text, files] = await Promise.all([readSkillFile(skill.dir), listSupportFiles(skill.dir)])
  const content = settings.config.skills.template_vars
    ? text.replace(/\$\{HERMES_(SKILL_DIR|SESSION_ID)\}/g, (written, name) =>
        name === 'SKILL_DIR' ? skill.dir : (sessionId ?? written),
      )
    : text

  const declared = [valueAt(readFrontMatter(text).fields, ['metadata', 'hermes', 'config'])].flat()
  const config = declared.flatMap((item): [string, unknown][] => {
    const key = textOf(valueAt(item, ['key']))
    const chosen = valueAt(settings.config.skills.config, key.split('.'))
    return key ? [[key, chosen ?? valueAt(item, ['default']) ?? null]] : []
  })
  const agreed = agreedVariables(settings, skill.identity)
  const lacking = skill.variables.filter((name) => !agreed.includes(name) || !settings.env[name])
  return {
    skill,
    content,
    files,
    config: Object.fromEntries(config),
    lacking,
    lackingTools: lackingToolsIn(text, settings),
    rules: await rulesOf(skill),
  }
}

/** `--ignore-rules` lifts a skill's rules. A check sets that flag only to leave out memory and context files. */
export const heldAs = (loaded: LoadedSkill, { surface }: Settings, ignoreRules?: boolean): LoadedSkill =>
  ignoreRules && !surface.holdsRules ? { ...loaded, rules: undefined } : loaded

/** A skill in a prefix or a message. */
export const skillPart = (loaded: LoadedSkill) => ({
  name: loaded.skill.name,
  text: skillBlock(loaded),
  ...(loaded.rules && { rules: loaded.rules }),
})

/** Each skill's token cost as a pin. Only skills with extras are loaded, up to a limit. */
export async function priceSkills(skills: Skill[], settings: Settings): Promise<Map<Skill, number>> {
  const prices = new Map(skills.map((skill) => [skill, skill.tokens]))
  for (const skill of skills.filter(({ hasExtras, blocked }) => hasExtras && !blocked).slice(0, MAX_PRICED)) {
    const loaded = await loadSkill(skill, settings).catch(logged('pricing a skill'))
    if (loaded) prices.set(skill, estimateTokens(skillBlock(loaded)))
  }
  return prices
}
