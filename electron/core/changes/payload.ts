// Hermes's `pending/` payloads, to and from steps.
import { z } from 'zod'
import { parseFields } from '#core/platform'
import { isMove, SKILL_FILE, skillOperation, type EditOperation } from '#core/skills'
import type { Subsystem } from '#shared/changes'
import { isRecord, recordOf } from '#shared/lib'
import { ENTRY_TARGETS } from '#shared/memory'
import type { MemoryStep, SkillsStep } from './change.ts'

const text = z.string().nullish()
export const memoryOperation = z
  .object({
    action: z.enum(['add', 'replace', 'remove']),
    content: text,
    new_text: text.meta({ deprecated: true }),
    old_text: text,
    matched_entry: text.meta({ deprecated: true }),
  })
  .transform(({ action, content, new_text, old_text, matched_entry }) => ({
    action,
    content: content || new_text || undefined,
    old_text: old_text ?? undefined,
    matched_entry: matched_entry ?? undefined,
  }))

/** Tool calls and payloads both come flat, or as a list under `operations`. */
export function operationsOf(payload: unknown): unknown {
  const { operations, action } = recordOf(payload)
  const listed = operations ?? []
  return !Array.isArray(listed) || listed.length > 0 || action === 'batch' ? listed : [payload]
}

export function memoryStepOf(payload: unknown): MemoryStep {
  const { target } = parseFields(z.object({ target: z.enum(ENTRY_TARGETS).nullish() }), payload)
  const operations = parseFields(z.array(memoryOperation).min(1), operationsOf(payload))
  return { kind: 'memory', target: target ?? 'memory', operations }
}

/** A list may name its one skill once, at the top. */
export function skillOperationsOf(payload: unknown): unknown {
  const listed = operationsOf(payload)
  const { name } = recordOf(payload)
  return Array.isArray(listed)
    ? listed.map((item: unknown) => (isRecord(item) ? { name, ...item } : item))
    : listed
}

export function skillsStepOf(payload: unknown): SkillsStep {
  return {
    kind: 'skills',
    operations: parseFields(z.array(skillOperation).min(1), skillOperationsOf(payload)),
  }
}

export function stepOf(subsystem: Subsystem, payload: unknown): MemoryStep | SkillsStep {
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
export function payloadOf(step: MemoryStep | SkillsStep): { action: string } & Record<string, unknown> {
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
