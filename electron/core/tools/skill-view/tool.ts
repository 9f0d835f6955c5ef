import { z } from 'zod'
import { countUse, loadCatalog, loadSkill, readSkillFile, usableSkill, type LoadedSkill } from '#core/skills'
import { truncate } from '#shared/lib'
import { defineTool } from '../tool.ts'

const MAX_CONTENT = 100_000

const cut = (text: string) =>
  truncate(text, MAX_CONTENT, `\n[Cut here: the file has more than ${MAX_CONTENT} characters.]`)

export const skillViewTool = defineTool({
  name: 'skill_view',
  toolset: 'skills',
  effects: ['knowledge'],
  description: "Read a skill's instructions, or with file_path one of its other files.",
  input: z.object({ name: z.string(), file_path: z.string().nullish() }),

  async run({ name, file_path }, { profile, settings, workspace, session, actor }) {
    const skill = usableSkill(await loadCatalog(profile, settings, workspace.cwd), name)
    const reply = file_path
      ? { file: file_path, content: cut(await readSkillFile(skill.dir, file_path)) }
      : described(await loadSkill(skill, settings, session.id))
    // A review looks at skills without using them, and must not keep them from ageing.
    if (!actor) await countUse(profile, session.id, [skill.dir], true)
    return { content: { success: true, name: skill.name, ...reply } }
  },
})

function described({ skill, content, files, config, lacking }: LoadedSkill) {
  return {
    content: cut(content),
    skill_dir: skill.dir,
    linked_files: files.slice(0, 200),
    ...(Object.keys(config).length > 0 && { config }),
    ...(lacking.length > 0 && { setup_needed: true, missing_required_environment_variables: lacking }),
  }
}
