import { z } from 'zod'
import { skillOperationsOf, writeAsAgent, type SkillsStep } from '#core/changes'
import { compactStamp } from '#core/platform'
import { isMove, skillOperation, type SkillOperation } from '#core/skills'
import type { CheckMark } from '#shared/changes'
import { phrase } from '#shared/problems'
import { defineTool } from '../tool.ts'
import { replyTo } from '../write-outcome.ts'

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

const { name, action, absorbed_into, ...fields } = skillOperation.shape
const offeredOperation = z.object({
  name: name.describe('Lower case, with hyphens.'),
  action: action.meta({ enum: action.exclude(['edit']).options }),
  ...fields,
  absorbed_into: absorbed_into.meta({ deprecated: true }),
})

export const skillManageTool = defineTool({
  name: 'skill_manage',
  toolset: 'skills',
  effects: ['knowledge'],
  writes: 'skills',
  description:
    'Create or change skills; the operations apply together or not at all. ' +
    'create: content is a whole SKILL.md, starting with YAML front matter that has name and description (at most 60 characters). ' +
    'patch: old_string and new_string, in SKILL.md or in file_path. ' +
    'write_file, remove_file: file_path under references/, templates/, scripts/ or assets/. delete must be alone. ' +
    'A test goes in assets/checks.yaml, as checks: [{prompt, files: {name: text}, expect: [quoted texts of a right answer]}].',
  input: z.preprocess(
    (call) => ({ operations: skillOperationsOf(call) }),
    z.object({ operations: z.array(offeredOperation).min(1) }),
  ),

  async run({ operations: asked }, { profile, settings, cause, workspace, actor }) {
    const operations = actor ? softened(asked, profile.host.now()) : asked
    const step: SkillsStep = { kind: 'skills', operations, project: workspace.cwd }
    const check = actor && unrunChecks(operations)
    const outcome = await writeAsAgent(profile, [step], { actor: actor ?? 'agent', settings, cause, check })
    const applied = outcome.status === 'saved' ? operations.length : 0
    return { content: { ...replyTo(outcome), operations_applied: applied } }
  },
})
