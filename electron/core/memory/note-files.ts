// Notes are spread over small files, so that history keeps little for each change however many there are.
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { notesDir, ownPath, type FileEdit, type Profile } from '#core/config'
import { decodeOrFail, encodeText, entriesIn, readBytes, stateOf } from '#core/platform'
import { compareText, countChars } from '#shared/lib'
import { countEntries, MAX_NOTE_CHARS, parseEntries, serializeEntries, wouldSplit } from '#shared/memory'
import { attempt, Failure, failure, type Problem } from '#shared/problems'
import { excerpt } from './operations.ts'
import { checkNewEntry } from './plan.ts'

const FILE_CHARS = 8000

interface NoteFile {
  name: string
  bytes: Uint8Array
  entries: string[]
}

export interface NotesOnDisk {
  profile: Profile
  files: NoteFile[]
  /** Of all files, oldest first. */
  entries: string[]
  /** The files that cannot be read. They are left alone, and the others go on working. */
  unread: { name: string; problem: Problem }[]
}

export async function noteFileNames(profile: Profile): Promise<string[]> {
  const names = (await entriesIn(notesDir(profile))).map(({ name }) => name)
  return names.filter((name) => /^[^.].*\.md$/.test(name)).toSorted(compareText)
}

export const notePlace = (profile: Profile, name: string) =>
  ({
    subsystem: 'memory',
    label: `notes/${name}`,
    path: join(notesDir(profile), name),
    lock: ownPath(profile, 'notes.lock'),
  }) as const

export async function readNotes(profile: Profile): Promise<NotesOnDisk> {
  const [files, unread]: [NoteFile[], NotesOnDisk['unread']] = [[], []]
  const names = await attempt(() => noteFileNames(profile))
  if (!names.ok) unread.push({ name: '', problem: names.problem })
  async function read(name: string): Promise<NoteFile | null> {
    const { path } = notePlace(profile, name)
    const bytes = await readBytes(path)
    return bytes && { name, bytes, entries: parseEntries(decodeOrFail(bytes, path).text) }
  }
  for (const name of names.ok ? names.value : []) {
    const file = await attempt(() => read(name))
    if (!file.ok) unread.push({ name, problem: file.problem })
    else if (file.value) files.push(file.value)
  }
  return { profile, files, entries: [...new Set(files.flatMap(({ entries }) => entries))], unread }
}

export function checkNote(entry: string): void {
  checkNewEntry(entry)
  if (wouldSplit(entry)) throw failure('entrySplits', { text: excerpt(entry) })
  if (countChars(entry) > MAX_NOTE_CHARS)
    throw failure('noteTooLong', { text: excerpt(entry), limit: MAX_NOTE_CHARS })
}

/** What it takes to make the notes be `entries`. A note stays in its file, as does one that replaces it. */
export function planNotes(
  { profile, files, entries: current, unread }: NotesOnDisk,
  entries: string[],
): FileEdit[] {
  const folderFault = unread.find(({ name }) => !name)
  if (folderFault) throw new Failure(folderFault.problem)
  const [wanted, had] = [new Set(entries), new Set(current)]
  const next = new Map(
    files.map(({ name, entries: own }) => [name, own.filter((entry) => wanted.has(entry))]),
  )
  const homes = new Map(files.flatMap(({ name, entries: own }) => own.map((entry) => [entry, name])))
  const taken = [...files, ...unread].map(({ name }) => name)
  let last = taken.findLast((name) => /^\d{5}\.md$/.test(name) && next.has(name))
  let number = Math.max(0, ...taken.map((name) => Number(/^(\d{5})\.md$/.exec(name)?.[1] ?? 0)))

  for (const [at, entry] of entries.entries()) {
    if (had.has(entry)) continue
    checkNote(entry)
    const replaced = current[at]
    const file = files.find(({ name }) => replaced && !wanted.has(replaced) && name === homes.get(replaced))
    if (file && replaced) {
      next.get(file.name)?.splice(file.entries.indexOf(replaced), 0, entry)
      continue
    }
    const tail = last && next.get(last)
    if (tail && countEntries([...tail, entry]) <= FILE_CHARS) tail.push(entry)
    else next.set((last = `${String(++number).padStart(5, '0')}.md`), [entry])
  }

  return [...next].flatMap(([name, own]): FileEdit[] => {
    const file = files.find((one) => one.name === name)
    if (isDeepStrictEqual(own, file?.entries)) return []
    return [
      {
        ...notePlace(profile, name),
        before: stateOf(file?.bytes ?? null),
        after: own.length > 0 ? { bytes: encodeText(serializeEntries(own)) } : null,
      },
    ]
  })
}
