import type { FileEdit } from '#core/config'
import { entriesOf } from '#core/memory'
import { all, execute, type Database } from '#core/platform'
import { entriesNotIn, keyWords, shareFound, targetLabelled, wordsMissing } from '#shared/memory'
import type { HeldFact } from '#shared/memory-editor'
import type { ChangeRow } from './rows.ts'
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

/** An agent's write this soon after a refusal is probably its next try at the same fact. */
const RETRY_MS = 10 * 60_000

/** Errs towards no, since a fact that stays held is only a row to dismiss. */
function restates(entry: string, { content, replaces }: HeldFact, isRetry: boolean): boolean {
  // What a replacement shares with its target would also be in a mere edit of that target.
  const kept = shareFound(wordsMissing(keyWords(content), replaces ?? ''), entry)
  const fromFact = shareFound(keyWords(entry), content)
  return kept === 1 || (kept >= 0.5 && fromFact >= (isRetry ? 0.6 : 1))
}

/** Lets go of the held facts that an edit has saved, in the same words or in others. */
export function releaseFacts(db: Database, file: FileEdit, { actor, at }: ChangeRow): void {
  if (file.subsystem !== 'memory' || !targetLabelled(file.label)) return
  const entries = entriesOf(file.after) ?? []
  const added = entriesNotIn(entries, entriesOf(file.before) ?? [])
  for (const fact of all<HeldFact>(db, 'SELECT * FROM held')) {
    const isRetry = actor !== 'user' && at - fact.at < RETRY_MS
    if (entries.includes(fact.content) || added.some((entry) => restates(entry, fact, isRetry)))
      execute(db, 'DELETE FROM held WHERE id = ?', fact.id)
  }
}
