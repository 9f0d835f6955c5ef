// A database keeps paths inside its profile relative to it, so that the profile can be renamed or moved.
import { readFileSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { isInside, relativeIfInside, slashed, type Database } from '#core/platform'
import { namesOf } from '#shared/lib'
import { parseConfig } from './file.ts'

/** SQLite reports its file with links resolved, which is not how the rest of the core names the profile. */
const namedDirs = new WeakMap<Database, string>()

export const noteProfileDir = (db: Database, dir: string) => void namedDirs.set(db, dir)

const profileDirOf = (db: Database) => namedDirs.get(db) ?? resolve(db.location() ?? '', '..', '..')

function withoutLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    // A path that does not exist has no links to resolve.
    return path
  }
}

export function storedPath(db: Database, path: string): string {
  const named = profileDirOf(db)
  const dir = isInside(named, path) ? named : withoutLinks(named)
  return relativeIfInside(dir, path)
}

export function realPath(db: Database, stored: string): string {
  return resolve(profileDirOf(db), stored)
}

function previousNames(dir: string): string[] {
  const path = join(dir, 'profile.yaml')
  try {
    return namesOf(parseConfig(readFileSync(path, 'utf8'), path).previous_names)
  } catch {
    // A profile that was never renamed has no such file, and a broken one must not stop the migration.
    return []
  }
}

/**
 * A migration step whose SQL may call `mended(path)`. That makes a path relative if it names this profile
 * in full, also through a link or by a name that the profile had before.
 */
export function mendingPaths(sql: string): (db: Database) => void {
  function step(db: Database): void {
    const own = withoutLinks(profileDirOf(db))
    const names = previousNames(own)
    const isOwn = (dir: string) =>
      withoutLinks(dir) === own ||
      (names.includes(basename(dir)) && withoutLinks(dirname(dir)) === dirname(own))
    db.function('mended', (path) => {
      if (typeof path !== 'string' || !isAbsolute(path)) return path
      for (let dir = path; dir !== dirname(dir); dir = dirname(dir))
        if (isOwn(dir)) return slashed(relative(dir, path))
      return path
    })
    db.exec(sql)
  }
  // A released step is pinned by the hash of its text.
  return Object.assign(step, { toString: () => sql })
}
