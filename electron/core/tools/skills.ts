import { z } from 'zod'
import { parseFields, skillsStepOf, writeAsAgent, type SkillsStep } from '#core/changes'
import { compactStamp } from '#core/platform'
import {
  countUse,
  isMove,
  loadCatalog,
  loadSkill,
  readSkillFile,
  usableSkill,
  type LoadedSkill,
  type SkillOperation,
} from '#core/skills'
import type { CheckMark } from '#shared/changes'
import { matchesQuery, truncate } from '#shared/lib'
import { phrase } from '#shared/problems'
import { replyTo, type Tool } from './tool.ts'

const PAGE_SIZE = 50
const MAX_CONTENT = 100_000
const string = { type: 'string' }

const cut = (text: string) =>
  truncate(text, MAX_CONTENT, `\n[Cut here: the file has more than ${MAX_CONTENT} characters.]`)

const listInput = z.object({
  query: z.string().nullish(),
  category: z.string().nullish(),
  page: z.coerce.number().int().min(0).nullish(),
})

export const skillsListTool: Tool = {
  define: () => ({
    description: `List or search skills, ${PAGE_SIZE} a page, with their full descriptions.`,
    parameters: {
      type: 'object',
      properties: { query: string, category: string, page: { type: 'integer' } },
    },
  }),

  async run(input, { profile, settings, workspace }) {
    const { query, category, page } = parseFields(listInput, input)
    const found = (await loadCatalog(profile, settings, workspace.cwd)).skills.filter(
      (skill) =>
        skill.indexed &&
        (!category || `${skill.category}/`.startsWith(`${category}/`)) &&
        matchesQuery(`${skill.name} ${skill.category} ${skill.description}`, query ?? ''),
    )
    const current = page || 1
    const shown = found.slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE)
    return {
      success: true,
      skills: shown.map((skill) => ({
        name: skill.ref,
        description: truncate(skill.description, 1024),
        category: skill.category,
      })),
      categories: [...new Set(shown.map((skill) => skill.category))],
      count: found.length,
      ...(found.length > current * PAGE_SIZE && { hint: `There are more: ask for page ${current + 1}.` }),
    }
  },
}

const viewInput = z.object({ name: z.string(), file_path: z.string().nullish() })

export const skillViewTool: Tool = {
  define: () => ({
    description: "Read a skill's instructions, or with file_path one of its other files.",
    parameters: { type: 'object', properties: { name: string, file_path: string }, required: ['name'] },
  }),

  async run(input, { profile, settings, workspace, session, actor }) {
    const { name, file_path } = parseFields(viewInput, input)
    const skill = usableSkill(await loadCatalog(profile, settings, workspace.cwd), name)
    const reply = file_path
      ? { file: file_path, content: cut(await readSkillFile(skill.dir, file_path)) }
      : described(await loadSkill(skill, settings, session.id))
    // A review looks at skills without using them, and must not keep them from ageing.
    if (!actor) await countUse(profile, session.id, [skill.name], true)
    return { success: true, name: skill.name, ...reply }
  },
}

function described({ skill, content, files, config, lacking }: LoadedSkill) {
  return {
    content: cut(content),
    skill_dir: skill.dir,
    linked_files: files.slice(0, 200),
    ...(Object.keys(config).length > 0 && { config }),
    ...(lacking.length > 0 && { setup_needed: true, missing_required_environment_variables: lacking }),
  }
}

/** As in Hermes, what a background review deletes is only archived. */
function softened(operations: SkillOperation[], now: number): SkillOperation[] {
  return operations.map((operation) =>
    operation.action === 'delete'
      ? { action: 'archive', name: operation.name, stamp: compactStamp(now) }
      : operation,
  )
}

/** Nothing runs a skill's checks in the background, so one that brings its own waits for the user. */
function unrunChecks(operations: SkillOperation[]): CheckMark | undefined {
  const bringsChecks = operations.some(
    (operation) => !isMove(operation) && /checks\.yaml\s*$/.test(operation.file_path ?? ''),
  )
  return bringsChecks ? { status: 'unchecked', reasons: [phrase('checksNotRunInBackground')] } : undefined
}

export const skillManageTool: Tool = {
  writes: 'skills',
  define: () => ({
    description:
      'Create or change skills; the operations apply together or not at all. ' +
      'create: content is a whole SKILL.md, starting with YAML front matter that has name and description (at most 60 characters). ' +
      'patch: old_string and new_string, in SKILL.md or in file_path. ' +
      'write_file, remove_file: file_path under references/, templates/, scripts/ or assets/. delete must be alone.',
    parameters: {
      type: 'object',
      properties: {
        operations: {
          type: 'array',
          items: {
            type: 'object',
            properties: {
              name: { type: 'string', description: 'Lower case, with hyphens.' },
              action: { type: 'string', enum: ['create', 'patch', 'write_file', 'remove_file', 'delete'] },
              content: string,
              category: string,
              old_string: string,
              new_string: string,
              replace_all: { type: 'boolean' },
              file_path: string,
              file_content: string,
            },
            required: ['name', 'action'],
          },
        },
      },
      required: ['operations'],
    },
  }),

  async run(input, { profile, settings, cause, workspace, actor }) {
    const asked = skillsStepOf(input).operations
    const operations = actor ? softened(asked, profile.host.now()) : asked
    const step: SkillsStep = { kind: 'skills', operations, project: workspace.cwd }
    const check = actor && unrunChecks(operations)
    const outcome = await writeAsAgent(profile, [step], { actor: actor ?? 'agent', settings, cause, check })
    return {
      ...replyTo(outcome),
      operations_applied: outcome.status === 'saved' ? step.operations.length : 0,
    }
  },
}
