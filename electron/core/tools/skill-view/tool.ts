import { z } from 'zod'
import {
  countUse,
  heldAs,
  lackingToolsNote,
  loadCatalog,
  loadSkill,
  readSkillFile,
  rulesNote,
  usableSkill,
  type LoadedSkill,
} from '#core/skills'
import { truncate } from '#shared/lib'
import { phrase } from '#shared/problems'
import { defineTool } from '../tool.ts'

const MAX_CONTENT = 100_000

const cut = (text: string) =>
  truncate(text, MAX_CONTENT, `\n[Cut here: the file has more than ${MAX_CONTENT} characters.]`)

export const skillViewTool = defineTool({
  name: 'skill_view',
  toolset: 'skills',
  effects: ['knowledge'],
  isReadOnly: true,
  description: "Read a skill's instructions, or with file_path one of its other files.",
  input: z.object({ name: z.string(), file_path: z.string().nullish() }),

  async run({ name, file_path }, { profile, settings, workspace, session, actor, turn, warn }) {
    const skill = usableSkill(await loadCatalog(profile, settings, workspace.cwd), name)
    const loaded = file_path
      ? undefined
      : heldAs(await loadSkill(skill, settings, session.id), settings, session.ignoreRules)
    const reply = loaded
      ? described(loaded)
      : { file: file_path, content: cut(await readSkillFile(skill.dir, file_path ?? '')) }
    const fault = actor ? undefined : loaded?.rules?.problem
    if (fault && workspace.ask) warn(fault)
    else if (fault) turn.halt = fault
    const tools = loaded?.lackingTools?.join(', ')
    // A review looks at skills without using them, and must not keep them from ageing.
    if (!actor) await countUse(profile, session.id, [skill.dir], true)
    return {
      content: { success: true, name: skill.name, ...reply },
      details: {
        skill: loaded?.skill.name,
        rules: loaded?.rules,
        notice: tools ? phrase('skillNamesTools', { tools }) : undefined,
      },
    }
  },
})

function described({ skill, content, files, config, lacking, lackingTools = [], rules }: LoadedSkill) {
  return {
    content: cut(content),
    skill_dir: skill.dir,
    linked_files: files.slice(0, 200),
    ...(rules?.rules.length && { rules: rulesNote(rules) }),
    ...(Object.keys(config).length > 0 && { config }),
    ...(lackingTools.length > 0 && { note: lackingToolsNote(lackingTools) }),
    ...(lacking.length > 0 && { setup_needed: true, missing_required_environment_variables: lacking }),
  }
}
