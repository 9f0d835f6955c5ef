import { basename, posix } from 'node:path'
import type { FileEdit } from '#core/config'
import { decodeOrFail, encodeText, patchText, sameState, type FileState } from '#core/platform'
import { lineEndOf, normalizeNewlines } from '#shared/lib'
import { failure } from '#shared/problems'
import { readHeader } from './header.ts'
import { SKILL_FILE, skillFileAt } from './layout.ts'
import { planMove } from './move.ts'
import { isMove, type EditOperation, type SkillOperation } from './operations.ts'
import { checkFree, type SkillTarget } from './targets.ts'
import { checkText, fileOf } from './validate.ts'

const MAX_OPERATIONS = 20

/** `targets[n]` belongs to `operations[n]`. All of them apply, or it throws. */
export function planSkills(
  operations: readonly SkillOperation[],
  targets: readonly SkillTarget[],
): FileEdit[] {
  if (operations.length > MAX_OPERATIONS) throw failure('batchTooLong', { limit: MAX_OPERATIONS })
  if (
    operations.length > 1 &&
    operations.some((operation) => isMove(operation) || operation.action === 'delete')
  )
    throw failure('deleteNotAlone')

  const edits = new Map<string, FileEdit>()
  for (const [index, operation] of operations.entries()) {
    const target = targets[index]
    if (!target) throw failure('skillMissing', { name: operation.name })
    if (isMove(operation)) return planMove(target, target.movesTo ?? target.dir)
    for (const file of operation.action === 'delete' ? target.files.keys() : [fileOf(operation)]) {
      const place = skillFileAt(target, file)
      const { path, label } = place
      const before = target.files.get(file) ?? null
      const earlier = edits.get(path)

      if (earlier && !isPartialEdit(operation)) throw failure('batchOverwrites', { file: label })
      const edit = { ...place, before }
      const after = apply(operation, file, { ...edit, after: earlier ? earlier.after : before })
      if (after && file === SKILL_FILE)
        checkRename(target, readHeader(after.bytes, path, basename(target.dir)).name)
      edits.set(path, { ...edit, after })
    }
  }
  // SKILL.md comes last into a new skill and goes first from a deleted one, so half a skill never loads.
  const order = ({ label, after }: FileEdit) => (posix.basename(label) === SKILL_FILE ? (after ? 1 : -1) : 0)
  return [...edits.values()]
    .filter(({ before, after }) => !sameState(before, after))
    .toSorted((a, b) => order(a) - order(b))
}

/** Refuses a rename to another skill's name, which would shadow that skill or make its pin ambiguous. */
function checkRename({ name, skill, neighbours }: SkillTarget, next: string): void {
  if (next !== name)
    checkFree(
      neighbours.filter((other) => other !== skill),
      [next],
    )
}

function isPartialEdit({ action, old_string }: EditOperation): boolean {
  return action === 'patch' && old_string !== undefined
}

function apply(operation: EditOperation, file: string, soFar: FileEdit): FileState {
  const { action, old_string, new_string, replace_all } = operation
  const { label, path, after: current } = soFar
  if (action === 'delete') return null
  if (action === 'create' && current) throw failure('skillExists', { name: operation.name, path })
  if (action !== 'create' && action !== 'write_file' && !current)
    throw failure('skillFileMissing', { file: label })
  if (action === 'remove_file') return null

  if (current && old_string !== undefined && isPartialEdit(operation)) {
    if (new_string === undefined) throw failure('fieldMissing', { field: 'new_string' })
    const old = decodeOrFail(current.bytes, path)
    const text = patchText(old.text, { old_string, new_string, replace_all }, label)
    checkText(file, old.text, text)
    return { bytes: encodeText(text, old) }
  }

  const field = action === 'write_file' ? 'file_content' : 'content'
  const text = operation[field]
  if (text === undefined) throw failure('fieldMissing', { field: action === 'patch' ? 'old_string' : field })
  return rewritten(file, path, current, text)
}

/** A file with new text, in the encoding and line ends that it had. */
export function rewritten(file: string, path: string, current: FileState, text: string): FileState {
  const old = current ? decodeOrFail(current.bytes, path) : undefined
  checkText(file, old?.text, text)
  return {
    bytes: encodeText(old ? normalizeNewlines(text).replaceAll('\n', lineEndOf(old.text)) : text, old),
  }
}
