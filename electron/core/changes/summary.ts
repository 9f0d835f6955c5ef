import { basename, dirname } from 'node:path'
import type { FileEdit } from '#core/config'
import type { MemoryOperation } from '#core/memory'
import { isMainEdit, isMove, moveIn, type SkillOperation } from '#core/skills'
import { assertNever } from '#shared/lib'
import { entriesNotIn, parseNote, TARGET_NAMES } from '#shared/memory'
import { phrase, type Phrase } from '#shared/problems'
import type { Change, RewriteStep, Step } from './change.ts'

/** The files and skills that a change is about, for grouping and receipts. */
export function targetOf(change: Change): string {
  const names = change.flatMap((step) => {
    if (step.kind === 'files') return step.edits.map(({ label }) => label.replace(/\/.*/s, ''))
    return step.kind === 'skills' ? step.operations.map(({ name }) => name) : [TARGET_NAMES[step.target]]
  })
  return [...new Set(names)].join(', ')
}

/** One line about a change. Texts are kept whole, so that they can be searched and erased. */
export function summarize(change: Change): Phrase {
  const [first, second] = change
  if (!first) return phrase('changeNothing')
  if (!second) return summarizeStep(first)

  if (change.length === 2 && first.kind === 'memory' && second.kind === 'memory') {
    const [added, ...more] = first.operations
    const [removed] = second.operations
    if (
      added?.content &&
      more.length === 0 &&
      parseNote(added.content).text === parseNote(removed?.matched_entry ?? '').text
    ) {
      return phrase('changeMove', { file: TARGET_NAMES[first.target], text: added.content })
    }
  }
  return phrase('changeSeveral', { targets: targetOf(change) })
}

function summarizeStep(step: Step): Phrase {
  switch (step.kind) {
    case 'memory':
      return summarizeMemory(step.operations, TARGET_NAMES[step.target])
    case 'rewrite':
      return summarizeMemory(asOperations(step), TARGET_NAMES[step.target])
    case 'skills':
      return summarizeSkills(step.operations, targetOf([step]))
    case 'files':
      return summarizeFiles(step.edits, targetOf([step]))
    default:
      return assertNever(step)
  }
}

function summarizeFiles(edits: FileEdit[], name: string): Phrase {
  const move = moveIn(edits)
  if (move)
    return phrase('changeMoveSkill', { name, folder: `${basename(dirname(move.to))}/${basename(move.to)}` })
  const [main, ...otherMains] = edits.filter((edit) => edit.subsystem === 'skills' && isMainEdit(edit))
  if (main && otherMains.length === 0 && !(main.before && main.after))
    return phrase(main.after ? 'changeCreateSkill' : 'changeDeleteSkill', { name })
  return phrase('changeSeveral', {
    targets: edits.length <= 3 ? edits.map(({ label }) => label).join(', ') : name,
  })
}

export function asOperations({ base, entries }: RewriteStep): MemoryOperation[] {
  const removed = entriesNotIn(base, entries).map((entry) => ({ old_text: entry, matched_entry: entry }))
  const added = entriesNotIn(entries, base)
  if (removed.length === 1 && added.length === 1)
    return [{ action: 'replace', content: added[0], ...removed[0] }]
  return [
    ...added.map((content) => ({ action: 'add', content }) as const),
    ...removed.map((entry) => ({ action: 'remove', ...entry }) as const),
  ]
}

function summarizeMemory(operations: MemoryOperation[], file: string): Phrase {
  const texts = operations.map(({ action, content, matched_entry, old_text }) =>
    action === 'remove' ? (matched_entry ?? old_text ?? '') : (content ?? ''),
  )
  const [first] = operations
  if (!first) return phrase('changeReorder', { file })
  if (operations.length > 1)
    return phrase('changeEntries', {
      file,
      edits: operations.length,
      text: texts.map((text, at) => `${operations[at]?.action === 'remove' ? '−' : '+'} “${text}”`).join(' '),
    })
  const code = ({ add: 'changeAdd', replace: 'changeReplace', remove: 'changeRemove' } as const)[first.action]
  return phrase(code, { file, text: texts.join('') })
}

function summarizeSkills(operations: SkillOperation[], name: string): Phrase {
  const [first] = operations
  const oneSkill = operations.every((operation) => operation.name === first?.name)
  if (first?.action === 'create' && oneSkill) return phrase('changeCreateSkill', { name })
  if (!first || operations.length > 1) return phrase('changeSkillBatch', { name, edits: operations.length })
  if (first.action === 'delete') return phrase('changeDeleteSkill', { name })
  if (isMove(first))
    return phrase(first.action === 'archive' ? 'changeArchiveSkill' : 'changeRestoreSkill', { name })
  const code = { write_file: 'changeWriteFile', remove_file: 'changeRemoveFile' } as const
  const file = (first.action !== 'edit' && first.file_path) || 'SKILL.md'
  if (first.action === 'patch' && first.new_string?.trim())
    return phrase('changePatchSkill', { name, file, text: first.new_string })
  return phrase(
    first.action === 'write_file' || first.action === 'remove_file' ? code[first.action] : 'changeEditSkill',
    { name, file },
  )
}
