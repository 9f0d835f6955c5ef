// Notes as the Memory view and the command line handle them.
import { acceptedHashes, writeAsUser } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { readableText } from '#core/media'
import { blockingFindings, checkNote, currentMemoryFiles, factsIn, noteOf, readNotes } from '#core/memory'
import { defineTask } from '#core/platform'
import { lastRecalls } from '#core/recall'
import type { Saved } from '#shared/changes'
import { LIMITS } from '#shared/lib'
import { TARGET_NAMES, type EntryTarget } from '#shared/memory'
import type { ImportedFact, NoteList } from '#shared/memory-editor'
import { attempt, failure, logged, phrase } from '#shared/problems'
import { allEntries } from './overview.ts'

export const MAX_IMPORTED = 20_000

export const flaggedAmong = defineTask(
  'flaggedAmong',
  (entries: string[], accepted: string[]) =>
    new Map(
      entries
        .map((entry) => [entry, blockingFindings(entry, accepted)] as const)
        .filter(([, findings]) => findings.length > 0),
    ),
)

export async function noteList(profile: Profile): Promise<NoteList> {
  const [{ entries, unread }, recalls, accepted, { config }] = await Promise.all([
    readNotes(profile),
    lastRecalls(profile).catch(logged('reading what was recalled')),
    acceptedHashes(profile).catch(logged('reading the trusted entries', [])),
    loadSettings(profile),
  ])
  const flagged = entries.length > 0 ? await profile.host.offload(flaggedAmong, entries, accepted) : undefined
  const notes = entries
    .toReversed()
    .map(noteOf)
    .map((note) => ({ ...note, recalled: recalls?.get(note.id), findings: flagged?.get(note.entry) }))
  return { notes, problems: unread.map(({ problem: fault }) => fault), enabled: config.memory.memory_enabled }
}

/** Each fact of a text, with what speaks against taking it. */
export async function previewImport(
  profile: Profile,
  name: string,
  source: string | Uint8Array,
): Promise<ImportedFact[]> {
  if (source.length > LIMITS.attachmentBytes) throw failure('attachmentTooLarge', { name })
  const text = typeof source === 'string' ? source : (await readableText(name, source))?.text
  if (text === undefined) throw failure('importNotText', { name })
  const facts = await factsIn(text)
  if (facts.length === 0) throw failure('importEmpty', { name })
  if (facts.length > MAX_IMPORTED) throw failure('importTooMany', { name, limit: MAX_IMPORTED })
  const known = new Set([
    ...(await readNotes(profile)).entries,
    ...allEntries(await currentMemoryFiles(profile)),
  ])
  const flagged = await profile.host.offload(flaggedAmong, facts, [])
  return Promise.all(
    facts.map(async (fact) => {
      const checked = await attempt(() => checkNote(fact))
      if (!checked.ok) return { text: fact, doubt: checked.problem, isRefused: true }
      return { text: fact, doubt: known.has(fact) ? phrase('importKnown') : flagged.get(fact)?.[0]?.reason }
    }),
  )
}

/** One change. Somebody else wrote these, so one that the scan flags is kept from the model until the user trusts it. */
export function importEntries(profile: Profile, target: EntryTarget, entries: string[]): Promise<Saved> {
  const operations = entries.map((content) => ({ action: 'add', content }) as const)
  const summary = phrase('changeImport', { entries: entries.length, file: TARGET_NAMES[target] })
  return writeAsUser(profile, [{ kind: 'memory', target, operations }], { onFindings: 'ignore', summary })
}
