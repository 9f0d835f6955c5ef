// The copy of every skill's files, by content. With it, a change by any program has a "before".
import { lstatSync, readlinkSync } from 'node:fs'
import { storedPath } from '#core/config'
import { execute, isLink, one, pluck, sha256, type Database, type FileState } from '#core/platform'

export interface SkillPath {
  path: string
  stamp: number | null
  is_root: number
  adopt: number
  sha256: string | null
  mode: number | null
  link: string | null
}

/** A stamp that no file has, so that the path is looked at again. */
export const LOOK_AGAIN = 0
export const NOT_COPIED = ''

export const skillPathAt = (db: Database, key: string) =>
  one<SkillPath>(db, 'SELECT * FROM skill_paths WHERE path = ?', key)

export const linkAt = (path: string) =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : null

/** Undefined where there is no copy. */
export function copyOf(db: Database, row?: SkillPath): FileState | undefined {
  const [bytes] = pluck<Uint8Array>(db, 'SELECT bytes FROM copies WHERE sha256 = ?', row?.sha256 ?? null)
  return bytes && { bytes, mode: row?.mode ?? undefined }
}

export function keepCopy(db: Database, bytes: Uint8Array): string {
  const key = sha256(bytes)
  execute(db, "INSERT OR IGNORE INTO copies VALUES (?, coalesce(?, x''))", key, bytes)
  return key
}

/** Replaces a path's row, or without `next` removes it. A copy goes with the last path that has it. */
export function setSkillPath(db: Database, key: string, next?: Partial<SkillPath>): void {
  const old = skillPathAt(db, key)
  if (next) {
    const row = {
      stamp: null,
      is_root: old?.is_root ?? 0,
      adopt: 0,
      sha256: null,
      mode: null,
      link: null,
      ...next,
    }
    const values = [row.stamp, row.is_root, row.adopt, row.sha256, row.mode, row.link]
    execute(db, 'INSERT OR REPLACE INTO skill_paths VALUES (?, ?, ?, ?, ?, ?, ?)', key, ...values)
  } else execute(db, 'DELETE FROM skill_paths WHERE path = ?', key)
  const unused =
    'DELETE FROM copies WHERE sha256 = ?1 AND NOT EXISTS (SELECT 1 FROM skill_paths WHERE sha256 = ?1)'
  if (old?.sha256) execute(db, unused, old.sha256)
}

/** Notes that a skill's file is now as `state` has it. */
export function rememberSkillFile(db: Database, path: string, state: FileState): void {
  const content =
    state && !isLink(state) ? { sha256: keepCopy(db, state.bytes), mode: state.mode ?? null } : { adopt: 1 }
  setSkillPath(
    db,
    storedPath(db, path),
    state ? { stamp: LOOK_AGAIN, link: linkAt(path), ...content } : undefined,
  )
}
