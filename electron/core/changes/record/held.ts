import { all, execute } from '#core/platform'
import type { HeldFact } from '#shared/memory-editor'
import { reads, writes } from './schema.ts'

export const holdFacts = writes('holdFacts', (db, facts: Omit<HeldFact, 'id'>[]) => {
  for (const { at, target, content, replaces } of facts) {
    execute(db, 'INSERT OR IGNORE INTO held VALUES (NULL, ?, ?, ?, ?)', at, target, content, replaces)
  }
})

export const dismissFact = writes('dismissFact', (db, id: number) => {
  execute(db, 'DELETE FROM held WHERE id = ?', id)
})

export const heldFacts = reads('heldFacts', (db) => all<HeldFact>(db, 'SELECT * FROM held ORDER BY id'))
