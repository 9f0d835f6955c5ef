// What rides with a message: the folder's notes, and the notes and skills that match it.
import type { Settings } from '#core/config'
import { appliesIn, folderPath, noteId, noteIndex, type Note } from '#core/memory'
import { sha256 } from '#core/platform'
import { partsOf } from '#core/sessions'
import { loadCatalog } from '#core/skills'
import type { MessagePart, ModelMessage, Recall, Session } from '#shared/chat'
import { oneLine, truncate } from '#shared/lib'
import type { NoteText } from '#shared/memory'
import { logged } from '#shared/problems'
import {
  dismissalKey,
  isShowable,
  offerCatalog,
  pickNotes,
  pickSkills,
  skillIndex,
  type Asked,
} from './pick.ts'

export const MOST_NOTES = 5
export const MOST_SKILLS = 3
const NOTE_CHARS = 1500
const FOLDER_CHARS = 2200
const DESCRIPTION_CHARS = 1024
const SHORTEST_CUT = 300

const NOTES_LEAD = 'From your notes. They may be out of date or beside the point:'
const SKILLS_LEAD = 'These skills may cover this. If one does, read it with skill_view:'

export interface Situation extends Asked {
  session: Session
  /** What the model still has of the conversation. */
  sent: readonly ModelMessage[]
  /** The skills that this message brings in whole. */
  loading: string[]
}

export const recalls = ({ ignoreRules }: Session, { config }: Settings) =>
  !ignoreRules && config.talaria.auto_recall

const lineOf = ({ text }: { text: string }) => `- ${text.replaceAll('\n', '\n  ')}`

/** Takes notes in order while they fit. Only a first one that is too long by itself is cut. */
function within<Entry extends { text: string }>(notes: Entry[], room: number): Entry[] {
  let left = room
  return notes.flatMap((note, at) => {
    const size = lineOf(note).length + 1
    if (size > left && (at > 0 || left < SHORTEST_CUT)) return []
    const kept = size > left ? { ...note, text: truncate(oneLine(note.text), left - 3) } : note
    left -= lineOf(kept).length + 1
    return [kept]
  })
}

/** The nearest folder's first, and of those the newest. */
async function folderNotes({ profile, settings, cwd }: Asked): Promise<Note[]> {
  const scoped = settings.config.memory.memory_enabled
    ? (await noteIndex(profile)).index.items.filter(({ folder }) => folder)
    : []
  if (scoped.length === 0) return []
  const depth = ({ folder = '' }: NoteText) => folderPath(profile, folder).length
  const here = scoped
    .filter(await appliesIn(profile, cwd))
    .toReversed()
    .toSorted((a, b) => depth(b) - depth(a))
  const notes: Note[] = []
  for (const note of within(here, FOLDER_CHARS))
    if (await isShowable(profile, note.entry)) notes.push({ ...note, id: noteId(note.entry) })
  return notes
}

function skillsInForce({ session, sent, loading }: Situation): Set<string | undefined> {
  const whole = session.prefix.sections.filter(({ kind }) => kind === 'pinned' || kind === 'preloaded')
  const loaded = sent.flatMap(partsOf).filter(({ kind }) => kind === 'skill')
  const viewed = sent.map((message) => (message.role === 'tool' ? message.details?.skill : undefined))
  return new Set([...[...whole, ...loaded].map(({ name }) => name), ...viewed, ...loading])
}

/** It never throws: a message goes out without what cannot be read. */
export async function recallFor(situation: Situation): Promise<{ parts: MessagePart[]; recall?: Recall }> {
  const { session, settings, sent } = situation
  if (!recalls(session, settings)) return { parts: [] }
  const earlier = sent.flatMap((message) => (message.role === 'user' && message.recall) || [])
  const had = new Set(earlier.flatMap(({ notes, skills }) => [...notes, ...skills].map(({ id }) => id)))
  const isFirstHere = !earlier.some(({ folder }) => folder === sha256(situation.cwd))

  const ofFolder = isFirstHere
    ? (await folderNotes(situation).catch(logged('reading the folder’s notes', []))).filter(
        ({ id }) => !had.has(id),
      )
    : []
  const matching = (await pickNotes(situation, MOST_NOTES).catch(logged('recalling notes', [])))
    .filter(({ item }) => !had.has(item.id) && !ofFolder.some(({ id }) => id === item.id))
    .map(({ item: { id, text }, words }) => ({ id, text, words }))
  const notes = [
    ...ofFolder.map(({ id, text }) => ({ id, text, words: [] })),
    ...within(matching, NOTE_CHARS),
  ]

  const inForce = skillsInForce(situation)
  const canView = session.prefix.tools.some(({ name }) => name === 'skill_view')
  const picked = canView ? await pickSkills(situation, MOST_SKILLS).catch(logged('recalling skills', [])) : []
  const skills = picked.filter(({ item }) => !had.has(dismissalKey(item)) && !inForce.has(item.name))
  if (notes.length + skills.length === 0) return { parts: [] }

  const described = skills.map(({ item }) => ({
    text: `${item.ref}: ${truncate(item.description, DESCRIPTION_CHARS)}`,
  }))
  const blocks = [
    [NOTES_LEAD, notes],
    [SKILLS_LEAD, described],
  ] as const
  return {
    parts: blocks.flatMap(([lead, items]): MessagePart[] =>
      items.length > 0 ? [{ kind: 'recall', text: [lead, ...items.map(lineOf)].join('\n') }] : [],
    ),
    recall: {
      notes,
      skills: skills.map(({ item, words }) => ({ id: dismissalKey(item), text: item.ref, words })),
      folder: ofFolder.length > 0 ? sha256(situation.cwd) : undefined,
    },
  }
}

/** For after a turn, so that the next message does not wait for an index. */
export async function refreshIndexes(place: Omit<Asked, 'text'>): Promise<void> {
  const { profile, settings, cwd } = place
  await noteIndex(profile)
  await offerCatalog(place, await loadCatalog(profile, settings, cwd))
  await skillIndex(place)
}
