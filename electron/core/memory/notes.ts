// Notes as they are searched and addressed.
import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { keptIndex, workspaceDir, type Profile } from '#core/config'
import {
  expandPath,
  ifAbsent,
  isInside,
  realOrSame,
  relativeIfInside,
  resolveLinks,
  sha256,
} from '#core/platform'
import { cleanEntry, noteEntry, parseNote, TARGET_NAMES, type NoteText } from '#shared/memory'
import { failure, logged, type Problem } from '#shared/problems'
import { evidenceIn, queryOf, TextIndex } from '#shared/ranking'
import { noteFileNames, notePlace, readNotes } from './note-files.ts'
import { applyOperations, type MemoryOperation } from './operations.ts'

export interface Note extends NoteText {
  id: string
  /** As it is stored, with its folder. */
  entry: string
}

export interface NoteIndex {
  index: TextIndex<NoteText & { entry: string }>
  problems: Problem[]
}

/** Two notes that share this much of the shorter one's terms may say the same, or contradict each other. */
const LIKE_SHARE = 0.6
const MOST_LIKE = 3

export const noteId = (entry: string) => sha256(entry).slice(0, 12)
export const noteOf = (entry: string): Note => ({ id: noteId(entry), entry, ...parseNote(entry) })

async function stampOf(profile: Profile): Promise<string> {
  const names = await noteFileNames(profile).catch(logged('listing the notes', ['']))
  const stats = await Promise.all(names.map((name) => stat(notePlace(profile, name).path).catch(ifAbsent())))
  return JSON.stringify(stats.map((file, at) => [names[at], file?.ino, file?.size, file?.ctimeMs]))
}

export async function noteIndex(profile: Profile): Promise<NoteIndex> {
  return keptIndex(profile, 'notes', await stampOf(profile), async () => {
    const { entries, unread } = await readNotes(profile)
    const notes = entries.map((entry) => ({ entry, ...parseNote(entry) }))
    return { index: new TextIndex(notes, ({ text }) => text), problems: unread.map(({ problem }) => problem) }
  })
}

export const folderPath = ({ dir, host }: Profile, folder: string) =>
  resolve(dir, expandPath(folder, {}, host.userHome, host.platform))

/** A folder as a note stores it. It throws unless that is a folder. */
export async function storedFolder(profile: Profile, path: string): Promise<string> {
  const isThere = path === workspaceDir(profile) || (await stat(path).catch(ifAbsent()))?.isDirectory()
  if (!isThere || /[\r\n]/.test(path)) throw failure('folderMissing', { path })
  return relativeIfInside(await realOrSame(profile.dir), await resolveLinks(path)) || '.'
}

/** Resolves to a test for whether a note applies in a folder, by whichever link that is reached. */
export async function appliesIn(profile: Profile, cwd: string): Promise<(note: NoteText) => boolean> {
  const ways = [cwd, await resolveLinks(cwd)]
  const home = await realOrSame(profile.dir)
  const verdicts = new Map<string, boolean>()
  return ({ folder }) => {
    if (!folder) return true
    if (!verdicts.has(folder))
      verdicts.set(
        folder,
        ways.some((way) => isInside(folderPath({ ...profile, dir: home }, folder), way)),
      )
    return verdicts.get(folder) === true
  }
}

/** Ties operations to the notes among `visible`. A new note is for `folder`; a replacement keeps its own unless one is given. */
export function noteOperations(
  visible: string[],
  operations: MemoryOperation[],
  folder?: string,
): MemoryOperation[] {
  let entries = visible
  return operations.map((operation) => {
    const { action, content = '', old_text = '' } = operation
    const exact = entries.filter(
      (entry) => noteId(entry) === old_text || parseNote(entry).text === old_text.trim(),
    )
    const wanted = {
      action: 'remove',
      old_text,
      matched_entry: exact.length === 1 ? exact[0] : undefined,
    } as const
    const matched_entry =
      action === 'add'
        ? undefined
        : applyOperations(entries, [wanted], TARGET_NAMES.notes).resolved[0]?.matched_entry
    const entry =
      action === 'remove'
        ? undefined
        : noteEntry({ text: cleanEntry(content), folder: folder ?? parseNote(matched_entry ?? '').folder })
    const tied = { action, content: entry, matched_entry }
    if (operations.length > 1) entries = applyOperations(entries, [tied], TARGET_NAMES.notes).entries
    return tied
  })
}

/** The notes that a new one repeats or may supersede. */
function notesLike({ index }: NoteIndex, entry: string, applies: (note: NoteText) => boolean): Note[] {
  const query = queryOf(parseNote(entry).text)
  return index
    .search(query)
    .filter(({ item }) => item.entry !== entry && applies(item))
    .slice(0, 4 * MOST_LIKE)
    .filter(
      ({ item, terms }) =>
        evidenceIn(terms) >= 1 && terms.length >= LIKE_SHARE * Math.min(query.size, queryOf(item.text).size),
    )
    .slice(0, MOST_LIKE)
    .map(({ item }) => noteOf(item.entry))
}

/** The same for some operations, among the notes that apply where each new one does, and that they leave standing. */
export async function notesLikeAdded(profile: Profile, operations: MemoryOperation[]): Promise<Note[]> {
  const alike = new Map<string, Note>()
  for (const { content = '' } of operations.filter(({ action }) => action === 'add').slice(0, 20)) {
    const { folder } = parseNote(content)
    const applies = folder
      ? await appliesIn(profile, folderPath(profile, folder))
      : (note: NoteText) => !note.folder
    for (const note of notesLike(await noteIndex(profile), content, applies)) alike.set(note.entry, note)
  }
  return [...alike.values()].filter(
    ({ entry }) => !operations.some(({ matched_entry, content }) => [matched_entry, content].includes(entry)),
  )
}
