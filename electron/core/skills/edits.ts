import { basename, dirname } from 'node:path'
import type { FileEdit } from '#core/config'
import type { FileState } from '#core/platform'
import { readHeader } from './header.ts'
import { SKILL_FILE, SUPPORT_FOLDERS } from './layout.ts'

export const skillFolderOf = ({ label }: { label: string }) => label.replace(/\/.*/s, '')

/** A label starts at the skill's folder. */
export const skillDirOf = ({ label, path }: Pick<FileEdit, 'label' | 'path'>) =>
  label
    .split('/')
    .slice(1)
    .reduce((dir) => dirname(dir), path)

/** Whether the edit is to the skill's SKILL.md, or to the link that is its folder. */
export const isMainEdit = ({ label }: FileEdit) =>
  label.split('/').length === 1 || label.split('/').slice(1).join('/') === SKILL_FILE

export function skillNameIn(edit: FileEdit, state: FileState): string {
  const isText = state && basename(edit.path) === SKILL_FILE
  return isText ? readHeader(state.bytes, edit.path, skillFolderOf(edit)).name : skillFolderOf(edit)
}

/** An install can bring further skills inside its own. A SKILL.md among the support files is none. */
export function isSkillItself(edit: FileEdit): boolean {
  const [, folder = ''] = edit.label.split('/')
  return isMainEdit(edit) || (basename(edit.path) === SKILL_FILE && !SUPPORT_FOLDERS.includes(folder))
}
