import { defineDatabase } from '#core/config'
import { all, execute, insert, pluck, pluckJson } from '#core/platform'
import type { CheckRun } from '#shared/checks'

/** Results kept per skill and model, since an undo or an approval can make an older version current. */
const VERSIONS_KEPT = 5

const { reads, writes } = defineDatabase('checks.db', [
  `CREATE TABLE runs (
     id INTEGER PRIMARY KEY,
     skill TEXT NOT NULL,
     provider TEXT NOT NULL,
     model TEXT NOT NULL,
     hash TEXT NOT NULL,
     of_draft INTEGER NOT NULL,
     run TEXT NOT NULL,
     UNIQUE (skill, provider, model, hash) ON CONFLICT REPLACE
   ) STRICT`,
])

/** A draft has no id yet. Its result is kept under its name, and counts only for the very same files. */
export const keepRun = writes('keepRun', (db, run: CheckRun, skillId?: string) => {
  const { provider, model, hash } = run
  const [skill, ofDraft] = [skillId ?? run.skill, skillId === undefined]
  insert(db, 'runs', { skill, provider, model, hash, of_draft: Number(ofDraft), run: JSON.stringify(run) })
  const prune = `DELETE FROM runs WHERE id IN (
       SELECT id FROM runs WHERE skill = ? AND provider = ? AND model = ? AND of_draft = ?
       ORDER BY id DESC LIMIT -1 OFFSET ${VERSIONS_KEPT})`
  execute(db, prune, skill, provider, model, Number(ofDraft))
})

/** For each model, the run of this exact version, or else the latest of a saved version. Newest first. */
export const runsOf = reads('runsOf', (db, skillId: string, name: string, hash: string) =>
  pluckJson<CheckRun>(
    db,
    `SELECT run FROM (
       SELECT id, run, row_number() OVER (PARTITION BY provider, model ORDER BY hash = ?2 DESC, id DESC) AS rank
       FROM runs WHERE (skill = ?1 AND NOT of_draft) OR (skill IN (?1, ?3) AND hash = ?2))
     WHERE rank = 1 ORDER BY id DESC`,
    skillId,
    hash,
    name,
  ),
)

export const testedSkills = reads('testedSkills', (db) =>
  pluck<string>(db, 'SELECT DISTINCT skill FROM runs'),
)

export const draftRuns = reads('draftRuns', (db, name: string) =>
  all<{ id: number; pendingId: string | null }>(
    db,
    "SELECT id, run ->> 'pendingId' AS pendingId FROM runs WHERE skill = ? AND of_draft",
    name,
  ),
)

export const adoptRun = writes('adoptRun', (db, id: number, skillId: string) => {
  execute(db, 'UPDATE OR IGNORE runs SET skill = ?, of_draft = 0 WHERE id = ?', skillId, id)
})
