// An undo is made of bytes, so it must be held to the rules of the operations that it amounts to.
import { basename, dirname, join } from 'node:path'
import { failure } from '#shared/problem.ts'
import type { FileEdit } from '../home/file-edit.ts'
import { isInside } from '../home/file-state.ts'
import type { Profile } from '../home/host.ts'
import { exists } from '../home/read-file.ts'
import { loadSettings } from '../home/settings.ts'
import { loadCatalog } from '../skills/catalog.ts'
import { listFiles } from '../skills/files.ts'
import { readHeader } from '../skills/header.ts'
import { archiveDir, SKILL_FILE } from '../skills/layout.ts'
import { moveIn } from '../skills/move.ts'
import { checkRestorable } from '../skills/targets.ts'

/** An undo may not leave support files in a folder without a SKILL.md. */
export async function assertSkillsStayWhole(files: FileEdit[]): Promise<void> {
  const paths = new Set(files.map(({ path }) => path))
  for (const { label, path, before } of files) {
    const inside = label.split('/').slice(1)
    if (inside.length === 0) continue
    const dir = inside.reduce((folder) => dirname(folder), path)
    const main = join(dir, SKILL_FILE)
    const others = path === main && !before ? await listFiles(dir).catch(() => []) : []
    const strandsOthers = others.some((file) => !paths.has(join(dir, file)))
    const isStranded = before && !paths.has(main) && !(await exists(main))
    if (strandsOthers || isStranded) throw failure('laterEditCollides', { file: label })
  }
}

/** `edits` are the undo's own. Where they bring a skill out of the archive, they are a restore. */
export async function assertRestorable(profile: Profile, edits: FileEdit[]): Promise<void> {
  const move = moveIn(edits)
  if (!move?.main.after || !isInside(archiveDir(profile), move.from) || !(await exists(move.from))) return
  const { name } = readHeader(move.main.after.bytes, move.main.path, basename(move.to))
  await checkRestorable(await loadCatalog(profile, await loadSettings(profile)), name, move.to)
}
