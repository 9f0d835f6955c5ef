// The memory tool's part in notes. It reaches only those that apply in its working folder.
import { assertEnabled, writeAsAgent } from '#core/changes'
import {
  appliesIn,
  excerpt,
  noteId,
  noteIndex,
  noteOf,
  noteOperations,
  notesLikeAdded,
  storedFolder,
  type MemoryOperation,
  type Note,
} from '#core/memory'
import { pathIn } from '#core/permissions'
import { isShowable } from '#core/recall'
import { oneLine, truncate } from '#shared/lib'
import { phrase } from '#shared/problems'
import { queryOf } from '#shared/ranking'
import type { ToolContext, ToolResult } from '../tool.ts'
import { replyTo } from '../write-outcome.ts'

const MOST_FOUND = 15

const shown = ({ id, text, folder }: Note) => ({ id, text: truncate(text, 2000), folder })

async function showable({ profile }: ToolContext, notes: Note[]): Promise<Note[]> {
  const verdicts = await Promise.all(notes.map(({ entry }) => isShowable(profile, entry)))
  return notes.filter((_, at) => verdicts[at])
}

export async function searchNotes(context: ToolContext, query: string): Promise<ToolResult> {
  const { profile, settings, workspace } = context
  assertEnabled('notes', settings)
  const [{ index }, applies] = [await noteIndex(profile), await appliesIn(profile, workspace.cwd)]
  const found = (
    query.trim() ? index.search(queryOf(query)).map(({ item }) => item) : index.items.toReversed()
  ).filter(applies)
  const notes = await showable(
    context,
    found.slice(0, MOST_FOUND).map(({ entry }) => noteOf(entry)),
  )
  return {
    content: { success: true, notes: notes.map(shown), count: found.length },
    details: { printed: { kind: 'matches', text: notes.map(({ text }) => oneLine(text)).join('\n') } },
  }
}

export async function writeNotes(
  context: ToolContext,
  asked: MemoryOperation[],
  written?: string | null,
): Promise<ToolResult> {
  const { profile, settings, workspace, cause, actor } = context
  const folder = written ? await storedFolder(profile, pathIn(profile, workspace.cwd, written)) : undefined
  const applies = await appliesIn(profile, workspace.cwd)
  const here = (await noteIndex(profile)).index.items.filter(applies)
  // An error quotes the notes that a text fits, so those that the scan withholds are not among them.
  const named = here.filter(({ entry }) =>
    asked.some(
      ({ old_text }) =>
        old_text &&
        (entry.includes(old_text.trim()) || (old_text.length === 12 && noteId(entry) === old_text)),
    ),
  )
  const visible = await showable(
    context,
    named.map(({ entry }) => noteOf(entry)),
  )
  const operations = noteOperations(
    visible.map(({ entry }) => entry),
    asked,
    folder,
  )
  const alike = await showable(context, (await notesLikeAdded(profile, operations)).filter(applies))
  const outcome = await writeAsAgent(profile, [{ kind: 'memory', target: 'notes', operations }], {
    actor: actor ?? 'agent',
    settings,
    cause,
  })
  const isAlike = alike.length > 0 && outcome.status !== 'refused'
  return {
    content: {
      ...replyTo(outcome),
      target: 'notes',
      ...(isAlike && {
        similar_notes: alike.map(shown),
        note: 'If the new note repeats or supersedes one of these, remove that one.',
      }),
    },
    details: {
      notice: isAlike
        ? phrase('noteIsLikeThese', { texts: alike.map(({ text }) => `“${excerpt(text)}”`).join(', ') })
        : undefined,
    },
  }
}
