// A profile's own databases, in `talaria/`.
import { dirname } from 'node:path'
import { withDatabase, type Database, type Migrations, type Task } from '#core/platform'
import type { Profile } from './host.ts'
import { ownPath } from './paths.ts'
import { makeOwnFolder } from './profile-folder.ts'
import { noteProfileDir } from './stored-path.ts'

export type Query<Args extends unknown[], Value> = ((profile: Profile, ...args: Args) => Promise<Value>) & {
  task: Task<[path: string, ...Args], Value>
}

/** By file name, for the tests that hold every database to its released steps. */
export const DATABASES = new Map<string, Migrations>()

/**
 * Makes queries on one file in `talaria/`. Each is one transaction on a connection of its own,
 * so an idle profile holds no open file.
 */
export function defineDatabase(fileName: string, migrations: Migrations) {
  DATABASES.set(fileName, migrations)
  const define =
    (writes: boolean) =>
    <Args extends unknown[], Value>(name: string, run: (db: Database, ...args: Args) => Value) => {
      const task: Query<Args, Value>['task'] = {
        name: `${fileName}:${name}`,
        run: (path, ...args) =>
          withDatabase(path, migrations, writes, (db) => {
            noteProfileDir(db, dirname(dirname(path)))
            return run(db, ...args)
          }),
      }
      const query = async (profile: Profile, ...args: Args) => {
        if (writes) await makeOwnFolder(profile)
        return profile.host.offload(task, ownPath(profile, fileName), ...args)
      }
      return Object.assign(query, { task })
    }
  return { reads: define(false), writes: define(true) }
}
