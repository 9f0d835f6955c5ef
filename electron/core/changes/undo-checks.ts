// An undo is made of bytes, so it must be held to the rules of the operations that it amounts to.
import { join } from 'node:path'
import { loadSettings, type FileEdit, type Profile } from '#core/config'
import { exists, ifAbsent, isInside } from '#core/platform'
import {
  archiveDir,
  checkRenames,
  checkRestorable,
  isSkillItself,
  listFiles,
  loadCatalog,
  moveIn,
  readUsage,
  recordIn,
  SKILL_FILE,
  skillDirOf,
  skillNameIn,
} from '#core/skills'
import { failure } from '#shared/problems'
import { isScratch } from './record/skill-stamps.ts'

/** An undo may not leave support files in a folder without a SKILL.md. */
export async function assertSkillsStayWhole(files: FileEdit[]): Promise<void> {
  const paths = new Set(files.map(({ path }) => path))
  for (const { label, path, before } of files) {
    if (!label.includes('/')) continue
    const dir = skillDirOf({ label, path })
    const main = join(dir, SKILL_FILE)
    const others = path === main && !before ? await listFiles(dir).catch(ifAbsent([])) : []
    const strandsOthers = others.some(
      (file) => !paths.has(join(dir, file)) && !file.split('/').some(isScratch),
    )
    const isStranded = before && !paths.has(main) && !(await exists(main))
    if (strandsOthers || isStranded) throw failure('laterEditCollides', { file: label })
  }
}

/** `edits` are the undo's own. They may not restore or rename a skill onto a name that is taken. */
export async function assertRestorable(profile: Profile, edits: FileEdit[]): Promise<void> {
  await checkRenames(profile, edits)
  const move = moveIn(edits)
  if (!move || !isInside(archiveDir(profile), move.from) || !(await exists(move.from))) return
  const name = skillNameIn(move.main, move.main.after)
  await checkRestorable(await loadCatalog(profile, await loadSettings(profile)), name, move.to)
}

/** `edits` are the undo's own. They may not delete or archive a protected skill. */
export async function assertNoneProtected(profile: Profile, edits: FileEdit[]): Promise<void> {
  for (const edit of edits) {
    const { subsystem, path, before, after } = edit
    if (subsystem !== 'skills' || after || !isSkillItself(edit)) continue
    if (isInside(archiveDir(profile), path) || !(await exists(path))) continue
    const name = skillNameIn(edit, before)
    if (recordIn(await readUsage(profile), name).pinned) throw failure('skillProtected', { name })
  }
}
