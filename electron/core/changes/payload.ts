// Hermes's `pending/` payloads, to and from steps.
import { z } from 'zod'
import { isMove, SKILL_FILE, skillOperation, type EditOperation } from '#core/skills'
import type { Subsystem } from '#shared/changes'
import { isRecord, recordOf, valueAt } from '#shared/lib'
import { MEMORY_TARGETS } from '#shared/memory'
import { failure } from '#shared/problems'
import type { MemoryStep, QueueStep, SkillsStep } from './change.ts'

const text = z.string().nullish()
const memoryOperation = z
  .object({
    action: z.enum(['add', 'replace', 'remove']),
    content: text,
    new_text: text,
    old_text: text,
    matched_entry: text,
  })
  .transform(({ action, content, new_text, old_text, matched_entry }) => ({
    action,
    content: content || new_text || undefined,
    old_text: old_text ?? undefined,
    matched_entry: matched_entry ?? undefined,
  }))

function validValues(issue: z.core.$ZodIssue): string {
  const values = issue.code === 'invalid_value' ? issue.values : [valueAt(issue, ['options'])].flat()
  return values.map(String).join(', ')
}

export function parseFields<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value, { reportInput: true })
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  const field = issue?.path.findLast((part) => typeof part === 'string') ?? 'operations'
  if (issue?.input === undefined) throw failure('fieldMissing', { field })
  if (field === 'action')
    throw failure('actionUnknown', { action: JSON.stringify(issue.input), valid: validValues(issue) })
  throw failure('fieldInvalid', { field, cause: issue.message })
}

/** Tool calls and payloads both come flat, or as a list under `operations`. */
function operationsOf(payload: unknown): unknown {
  const listed = valueAt(payload, ['operations']) ?? []
  const isList = !Array.isArray(listed) || listed.length > 0 || valueAt(payload, ['action']) === 'batch'
  return isList ? listed : [payload]
}

export function memoryStepOf(payload: unknown): MemoryStep {
  const { target } = parseFields(z.object({ target: z.enum(MEMORY_TARGETS).nullish() }), payload)
  const operations = parseFields(z.array(memoryOperation).min(1), operationsOf(payload))
  return { kind: 'memory', target: target ?? 'memory', operations }
}

/** Models also name the target in each operation. One call changes one file, so they must all agree. */
export function memoryCallOf(input: unknown): MemoryStep {
  const named = [input, operationsOf(input)].flat().flatMap((item) => valueAt(item, ['target']) ?? [])
  const targets = parseFields(
    z.array(z.object({ target: z.enum(MEMORY_TARGETS) })),
    named.map((target) => ({ target })),
  )
  if (new Set(named).size > 1) throw failure('targetsDiffer')
  return memoryStepOf({ ...recordOf(input), ...targets[0] })
}

export function skillsStepOf(payload: unknown): SkillsStep {
  const listed = operationsOf(payload)
  // A list may name its one skill once, at the top.
  const name = valueAt(payload, ['name'])
  const named = Array.isArray(listed)
    ? listed.map((item: unknown) => (isRecord(item) ? { name, ...item } : item))
    : listed
  return { kind: 'skills', operations: parseFields(z.array(skillOperation).min(1), named) }
}

export function stepOf(subsystem: Subsystem, payload: unknown): QueueStep {
  return subsystem === 'memory' ? memoryStepOf(payload) : skillsStepOf(payload)
}

/** Older versions of Hermes have no `patch` that gives a file's whole text. */
function withoutWholePatch(operation: EditOperation): EditOperation {
  const { action, old_string, file_path, content } = operation
  if (action !== 'patch' || old_string !== undefined) return operation
  return !file_path || file_path === SKILL_FILE
    ? { ...operation, action: 'edit', file_path: undefined }
    : { ...operation, action: 'write_file', content: undefined, file_content: content }
}

/** A lone operation is staged flat, which every version of Hermes can replay. */
export function payloadOf(step: QueueStep): { action: string } & Record<string, unknown> {
  if (step.kind === 'skills') {
    const [only, ...others] = step.operations
    if (!only || others.length > 0) return { action: 'batch', operations: step.operations }
    return isMove(only) ? only : { ...withoutWholePatch(only), replace_all: only.replace_all ?? false }
  }
  const { target, operations } = step
  const [only, ...others] = operations
  if (!only || others.length > 0) return { action: 'batch', target, operations }
  const { action, content = null, old_text = null, matched_entry } = only
  return { action, target, content, old_text, matched_entry }
}
