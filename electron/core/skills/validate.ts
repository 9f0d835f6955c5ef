// Hermes's rules for what may be written. Reading is far more lenient.
import { countChars, LIMITS, textOf } from '#shared/lib'
import { failure } from '#shared/problems'
import { cleanSkillPath } from './files.ts'
import { readFrontMatter } from './front-matter.ts'
import { SKILL_FILE, SKIPPED_FOLDERS, SUPPORT_FOLDERS } from './layout.ts'
import type { EditOperation, SkillOperation } from './operations.ts'

const MAX_FILE_CHARS = 100_000
const MAX_DESCRIPTION = 1024
/** The index shows no more than this, so a new skill must say it all within it. */
export const INDEX_DESCRIPTION = 60

export function checkName(name: string): string {
  if (!/^[a-z0-9][a-z0-9._-]{0,63}$/.test(name) || SKIPPED_FOLDERS.has(name))
    throw failure('skillName', { name })
  return name
}

export function fileOf({ action, file_path }: EditOperation): string {
  const needsPath = action === 'write_file' || action === 'remove_file'
  if (needsPath && !file_path) throw failure('fieldMissing', { field: 'file_path' })
  if (!file_path || !(needsPath || action === 'patch')) return SKILL_FILE

  const file = cleanSkillPath(file_path)
  const [folder = '', ...rest] = file.split('/')
  const allowed =
    file === SKILL_FILE ? action !== 'remove_file' : SUPPORT_FOLDERS.includes(folder) && rest.length > 0
  if (!allowed) throw failure('skillPathNotSupport', { file, folders: SUPPORT_FOLDERS.join(', ') })
  return file
}

/** `before` is undefined for a new file. Faults that the file already had do not block an edit. */
export function checkText(file: string, before: string | undefined, after: string): void {
  const chars = countChars(after)
  if (
    chars > Math.max(MAX_FILE_CHARS, countChars(before ?? '')) ||
    Buffer.byteLength(after) > LIMITS.fileBytes
  ) {
    throw failure('skillFileTooLong', { file, chars, limit: MAX_FILE_CHARS })
  }
  if (!after.isWellFormed()) throw failure('textDamaged')
  if (file !== SKILL_FILE) return

  const { source, fields, body, fault } = readFrontMatter(after)
  if (!body.trim()) throw failure('skillBodyEmpty')
  if (before !== undefined && source === readFrontMatter(before).source) return

  if (fault) throw failure('frontMatterInvalid', fault)
  const description = textOf(fields.description)
  if (!textOf(fields.name) || !description) throw failure('frontMatterIncomplete')
  checkLength(description, MAX_DESCRIPTION)
}

/** Applies only to Talaria's agent, since older versions of Hermes queue longer descriptions. */
export function checkNewDescriptions(operations: readonly SkillOperation[]): void {
  for (const operation of operations) {
    if (operation.action !== 'create') continue
    checkLength(textOf(readFrontMatter(operation.content ?? '').fields.description), INDEX_DESCRIPTION)
  }
}

function checkLength(description: string, limit: number): void {
  const chars = countChars(description)
  if (chars > limit) throw failure('descriptionTooLong', { chars, limit })
}
