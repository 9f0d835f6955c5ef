// What became of each rule in each turn, and when each required command last passed.
import { defineDatabase } from '#core/config'
import { all, execute, insert, pluck, pluckJson, sha256 } from '#core/platform'
import { RULE_STATUSES, type RuleReceipt, type RuleTally } from '#shared/rules'

const { reads, writes } = defineDatabase('rules.db', [
  `
  -- A deleted session's rows lose their text, and still count.
  CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    session_id TEXT,
    turn INTEGER NOT NULL,
    skill TEXT NOT NULL,
    model TEXT NOT NULL,
    status TEXT NOT NULL,
    result TEXT
  ) STRICT;
  CREATE INDEX results_of_session ON results (session_id);

  -- Both are hashes: of the rule's glob with the project's path, and of that folder as the command left it.
  CREATE TABLE passes (
    session_id TEXT NOT NULL,
    command TEXT NOT NULL,
    folder TEXT NOT NULL,
    PRIMARY KEY (session_id, command)
  ) STRICT;
  `,
])

export const keepResults = writes(
  'keepResults',
  (db, sessionId: string, model: string, { turn, results }: RuleReceipt) => {
    for (const result of results)
      insert(db, 'results', {
        session_id: sessionId,
        turn,
        skill: result.skillId,
        model,
        status: result.status,
        result: JSON.stringify(result),
      })
  },
)

export const ruleReceipts = reads('ruleReceipts', (db, sessionId: string) =>
  pluckJson<RuleReceipt>(
    db,
    `SELECT json_object('turn', turn, 'results', json_group_array(json(result) ORDER BY id))
     FROM results WHERE session_id = ? GROUP BY turn ORDER BY min(id)`,
    sessionId,
  ),
)

export const ruleTally = reads('ruleTally', (db, skillId: string) =>
  all<RuleTally>(
    db,
    `SELECT model, ${RULE_STATUSES.map((status) => `sum(status = '${status}') AS ${status}`).join()}
     FROM results WHERE skill = ? GROUP BY model ORDER BY max(id) DESC`,
    skillId,
  ),
)

/** An empty `folder` says that the latest run was no pass. */
export const notePass = writes(
  'notePass',
  (db, sessionId: string, glob: string, project: string, folder: string) => {
    execute(
      db,
      'INSERT OR REPLACE INTO passes VALUES (?, ?, ?)',
      sessionId,
      sha256(`${glob}\n${project}`),
      folder,
    )
  },
)

export const lastPass = reads('lastPass', (db, sessionId: string, glob: string, project: string) =>
  pluck<string>(
    db,
    'SELECT folder FROM passes WHERE session_id = ? AND command = ?',
    sessionId,
    sha256(`${glob}\n${project}`),
  ).at(0),
)

export const outdatePasses = writes('outdatePasses', (db, sessionId: string) => {
  execute(db, "UPDATE passes SET folder = 'edited' WHERE session_id = ? AND folder != ''", sessionId)
})

export const forgetRulesIn = writes('forgetRulesIn', (db, sessionIds: string[]) => {
  for (const id of sessionIds) {
    execute(db, 'UPDATE results SET session_id = NULL, result = NULL WHERE session_id = ?', id)
    execute(db, 'DELETE FROM passes WHERE session_id = ?', id)
  }
})
