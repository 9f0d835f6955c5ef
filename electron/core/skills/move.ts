// A skill goes into the archive and back as edits to its files, so that the journal and undo cover it.
import { basename, dirname } from 'node:path'
import type { FileEdit } from '#core/config'
import { sameState } from '#core/platform'
import { SKILL_FILE, skillFileAt } from './layout.ts'
import type { SkillTarget } from './targets.ts'

/** All copies are written before any original is removed. */
export function planMove({ name, dir, lock, files }: SkillTarget, to: string): FileEdit[] {
  const others = [...files].filter(([file]) => file !== SKILL_FILE)
  const main = [...files].filter(([file]) => file === SKILL_FILE)
  const at = (folder: string, file: string) => skillFileAt({ name, dir: folder, lock }, file)
  return [
    ...[...others, ...main].map(([file, state]) => ({ ...at(to, file), before: null, after: state })),
    ...[...main, ...others].map(([file, state]) => ({ ...at(dir, file), before: state, after: null })),
  ]
}

/** The two folders, if the edits do nothing but move a skill. `main` makes its SKILL.md. */
export function moveIn(edits: readonly FileEdit[]): { from: string; to: string; main: FileEdit } | undefined {
  const made = new Map(edits.filter(({ before }) => !before).map((edit) => [edit.label, edit]))
  const gone = edits.filter(({ after }) => !after)
  const old = gone.find(({ label }) => label.split('/').length === 2 && basename(label) === SKILL_FILE)
  const main = old && made.get(old.label)
  const isMove =
    gone.length * 2 === edits.length &&
    gone.every(({ label, before }) => sameState(before, made.get(label)?.after ?? null))
  return main && isMove ? { from: dirname(old.path), to: dirname(main.path), main } : undefined
}
