import { existsSync } from 'node:fs'
import { ownPath, type Profile } from '#core/config'
import { defineTask, pluck, withDatabase } from '#core/platform'
import { logged } from '#shared/problems'

const WORTH_PAGES = 64

/** The file is rebuilt once. From then on SQLite gives back what each commit frees. */
export const shrinkDatabase = defineTask('shrinkDatabase', (path: string) => {
  if (!existsSync(path)) return
  withDatabase(path, undefined, true, (db) => {
    if ((pluck<number>(db, 'PRAGMA freelist_count')[0] ?? 0) > WORTH_PAGES)
      db.exec('COMMIT; PRAGMA auto_vacuum = FULL; VACUUM; BEGIN')
  })
})

/** It needs free space itself, and what was deleted is gone even if it fails. */
export const giveBackSpace = (profile: Profile, name: string) =>
  profile.host.offload(shrinkDatabase, ownPath(profile, name)).catch(logged('shrinking a database'))
