import { join } from 'node:path'
import { loadSettings, type Profile } from '#core/config'
import { readMemoryFiles } from '#core/memory'
import { onProblem, userFolder } from '#core/platform'
import { listSessions } from '#core/sessions'
import type { EraseReport } from '#shared/erase'
import { cleanEntry } from '#shared/memory'
import { failure, Failure, phrase } from '#shared/problems'
import type { Findings, Mode } from './eraser.ts'
import { compactDatabase } from './from-database.ts'
import { skillCacheDir } from './from-files.ts'
import { STORES } from './register.ts'
import { surveyDisk } from './survey.ts'

const FEWEST_BYTES = 3

function erasableText(given: string): string {
  const text = cleanEntry(given)
  if (Buffer.byteLength(text) < FEWEST_BYTES) throw failure('eraseTooShort')
  return text
}

/** A damaged database is passed over, and the search of the disk then lists it. */
const unlessCorrupt = onProblem('databaseCorrupt', (): Findings => ({}))

async function runErasers(profile: Profile, text: string, mode: Mode): Promise<Findings[]> {
  const findings = []
  for (const { erase } of STORES)
    if (typeof erase === 'function') findings.push(await erase(profile, text, mode).catch(unlessCorrupt))
  return findings
}

/** Every place that holds a text: before an erase, what it would do, and after one, what is left. */
export async function findText(
  profile: Profile,
  given: string,
  windowDir = userFolder(profile.host, 'window'),
): Promise<EraseReport> {
  const text = erasableText(given)
  const findings = await runErasers(profile, text, 'find')
  const erasable = findings.flatMap((found) => found.erasable ?? [])
  const remaining = findings.flatMap((found) => found.remaining ?? [])
  const accounted = new Set([...erasable, ...remaining].map(({ path }) => path))
  remaining.unshift(
    ...(await surveyDisk(profile, text, windowDir)).filter(({ path }) => !accounted.has(path)),
  )
  // The cache of skills' headers is filled again from any skill that still holds the text.
  if (
    erasable.some(({ what }) => what.code === 'inCache') &&
    remaining.some(({ what }) => what.code === 'inSkill')
  )
    remaining.push({ what: phrase('inCopies'), path: skillCacheDir(profile) })

  const ids = new Set(findings.flatMap((found) => found.sessionIds ?? []))
  const sessions = ids.size > 0 ? (await listSessions(profile)).filter(({ id }) => ids.has(id)) : []
  return {
    erasable,
    remaining,
    sessions: sessions.map(({ id, title, updatedAt }) => ({ id, title, updatedAt })),
    longerWords: [...new Set(findings.flatMap((found) => found.longerWords ?? []))],
  }
}

/** Takes a text out of all that Talaria keeps for a profile. This alone cannot be undone, and it can be run again. */
export async function eraseForGood(
  profile: Profile,
  given: string,
  sessionIds: string[] = [],
): Promise<void> {
  const text = erasableText(given)
  // A file that cannot be read may hold the text, and "erased" would then be untrue.
  for (const { problem } of Object.values(await readMemoryFiles(profile, await loadSettings(profile))))
    if (problem) throw new Failure(problem)
  if (sessionIds.length > 0) await deleteSessions(profile, sessionIds)
  await runErasers(profile, text, 'erase')
  for (const name of STORES.flatMap(({ paths }) => paths).filter((path) => path.endsWith('.db')))
    await profile.host.offload(compactDatabase, join(profile.dir, name), text).catch(unlessCorrupt)
}

export async function deleteSessions(profile: Profile, ids: string[]): Promise<void> {
  for (const store of STORES) await store.deleteSessions?.(profile, ids)
}
