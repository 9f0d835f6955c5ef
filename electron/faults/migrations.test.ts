import { mkdirSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { DATABASES, defineDatabase } from '#core/config/database.ts'
import { sha256 } from '#core/platform/hash.ts'
import { fixtureHome, READERS } from '#testing/faults/fixture.ts'
import { rowsOf } from '#testing/faults/writes.ts'
import { scratchHome } from '#testing/fixtures.ts'

/** Users' files have been through these steps. Add to a list; never change what is in it. */
const RELEASED = {
  'history.db': ['f6633f427ca65b99', '8657e3eaddde0ca7', 'acf5db780f1878f0', '8db0477048cee1dd'],
  'telegram.db': ['00e3d653d5ee9d13'],
  'checks.db': ['d4618b0c77778ef9'],
  'recall.db': ['33bb6dbd8ce59e27'],
  'notes.db': ['1286c7e812844447'],
  'search.db': ['9e8332200c398c3f'],
  'rules.db': ['4a516e9c1b31e6ac'],
  'sessions.db': ['80211374c0b55ba3', '915c641a5aa7efa7', '9534471ad880b012', '3290797dd2b1e0a9'],
  'skills.db': ['b7ee84ef67e57f89', 'a28259527bc63fca'],
}

const schemaOf = (home, file) => rowsOf(home, file, 'SELECT name, sql FROM sqlite_schema ORDER BY name')
const versionOf = (home, file) => rowsOf(home, file, 'PRAGMA user_version')[0].user_version

test('no released step has been edited, and no step or database is left out', () => {
  const hashes = [...DATABASES].map(([file, steps]) => [
    file,
    steps.map((step) => sha256(String(step)).slice(0, 16)),
  ])
  expect(Object.fromEntries(hashes)).toEqual(RELEASED)
  expect(new Set(Object.keys(READERS))).toEqual(new Set(DATABASES.keys()))
})

test.each([...DATABASES].flatMap(([file, steps]) => steps.map((_, version) => [file, version])))(
  '%s migrates from version %i, and keeps its rows',
  async (file, version) => {
    const [source, home] = [await fixtureHome(), scratchHome()]
    const steps = DATABASES.get(file)
    await READERS[file](source.profile)

    // The fixture's rows, in the tables and columns that this version had.
    mkdirSync(home.path('talaria'))
    const db = new DatabaseSync(home.path('talaria', file), { enableForeignKeyConstraints: false })
    for (const step of steps.slice(0, version)) {
      if (typeof step === 'string') db.exec(step)
      else step(db)
    }
    db.exec(`PRAGMA user_version = ${version}`)
    db.prepare('ATTACH ? AS source').run(source.path('talaria', file))
    const tables = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND strict"
    const queries = db
      .prepare(tables)
      .all()
      .map((table) => {
        const name = String(table.name)
        const columns = db.prepare("SELECT group_concat(name) AS names FROM pragma_table_info(?, 'main')")
        const names = String(columns.get(name).names)
        db.exec(`INSERT INTO main.${name} (${names}) SELECT ${names} FROM source.${name}`)
        return `SELECT ${names} FROM ${name}`
      })
    db.close()

    await READERS[file](home.profile)
    expect([versionOf(home, file), schemaOf(home, file)]).toEqual([steps.length, schemaOf(source, file)])
    for (const sql of queries) expect(rowsOf(home, file, sql)).toEqual(rowsOf(source, file, sql))
  },
)

test('a step that fails leaves the file at its old version, whole', async ({ onTestFinished }) => {
  onTestFinished(() => void DATABASES.delete('trial.db'))
  const home = scratchHome()
  const open = (...steps) => defineDatabase('trial.db', steps).writes('open', () => undefined)(home.profile)
  const first = 'CREATE TABLE facts (text); INSERT INTO facts VALUES (1)'
  await open(first)
  await expect(open(first, 'DROP TABLE facts', 'NOT SQL')).rejects.toThrow('trial.db')
  expect([versionOf(home, 'trial.db'), rowsOf(home, 'trial.db', 'SELECT * FROM facts')]).toEqual([
    1,
    [{ text: 1 }],
  ])
})
