// A database keeps paths inside its profile relative to it, so that the profile can be renamed or moved.
import { relative, resolve } from 'node:path'
import { isInside, slashed, type Database } from '#core/platform'

const profileDirOf = (db: Database) => resolve(db.location() ?? '', '..', '..')

export function storedPath(db: Database, path: string): string {
  const dir = profileDirOf(db)
  return isInside(dir, path) ? slashed(relative(dir, path)) : path
}

export function realPath(db: Database, stored: string): string {
  return resolve(profileDirOf(db), stored)
}
