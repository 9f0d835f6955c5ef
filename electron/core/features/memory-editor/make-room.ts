import { z } from 'zod'
import {
  assertAgentMay,
  assertEnabled,
  diskReader,
  plan,
  refusalOf,
  writeAsAgent,
  type QueueStep,
} from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { folderPath, scanText, storedFolder, type MemoryOperation } from '#core/memory'
import { printInline } from '#core/platform'
import { countChars } from '#shared/lib'
import {
  cleanEntry,
  countEntries,
  DELIMITER,
  entriesNotIn,
  MEMORY_FILE_NAMES,
  noteEntry,
  type MemoryTarget,
} from '#shared/memory'
import type { HeldFact, MemoryFile, RoomProposal } from '#shared/memory-editor'
import { attempt, Failure, failure } from '#shared/problems'
import { consult } from './consult.ts'
import { memoryOverview } from './overview.ts'

const INSTRUCTIONS = `You tidy an assistant's memory file, which has run out of room. Free at least "free" characters, and lose no fact:
- merge entries that overlap,
- shorten wordy ones, keeping names, numbers, paths and their language exactly,
- move a procedure of several steps out into a skill,
- if "notes" is true, move an entry that is rarely needed, or is about a single project, to the notes, which are recalled when their words come up.
Leave every other entry out of your answer. The form is:
{"edits": [{"entries": [the ids of the entries that go], "text": "the one entry that takes their place, or an empty string if they moved to a skill"}],
 "notes": [{"entry": the id of an entry that moves as it is, "folder": "its project's absolute path if the entry names one, else an empty string"}],
 "skills": [{"name": "lower-case-with-hyphens", "description": "when to use it, in at most 60 characters", "body": "the steps, in Markdown"}]}`

const schema = z.object({
  edits: z
    .array(z.object({ entries: z.array(z.coerce.number().int()).min(1), text: z.string().default('') }))
    .default([]),
  notes: z.array(z.object({ entry: z.coerce.number().int(), folder: z.string().nullish() })).default([]),
  skills: z.array(z.object({ name: z.string(), description: z.string(), body: z.string() })).default([]),
})

/**
 * Has the model propose how to free room, and queues that as one change for review.
 * The held facts that would then fit are added in the same change.
 */
export async function proposeRoom(profile: Profile, target: MemoryTarget): Promise<RoomProposal> {
  const settings = await loadSettings(profile)
  assertEnabled(target, settings)
  const overview = await memoryOverview(profile)
  const file = overview.files[target]
  if (file.problem) throw new Failure(file.problem)
  const shown = entriesNotIn(file.entries, [
    ...overview.withheld.map(({ entry }) => entry),
    // An entry that a held fact replaces is not offered, since rewording it would break that match.
    ...overview.held.flatMap(({ replaces }) => replaces ?? []),
  ])
  if (shown.length === 0) throw failure('nothingToTidy', { file: MEMORY_FILE_NAMES[target] })

  const held = overview.held.filter((fact) => fact.target === target && scanText(fact.content).length === 0)
  const wanted = held.reduce((sum, { content }) => sum + countChars(content) + DELIMITER.length, 0)
  const free = Math.min(
    Math.max(file.chars + wanted - file.limit, Math.ceil(file.chars / 5)),
    Math.ceil(file.chars / 2),
  )

  const { change, ...figures } = await consult(profile, settings, {
    instructions: INSTRUCTIONS,
    material: {
      free,
      notes: settings.config.memory.memory_enabled,
      entries: shown.map((text, id) => ({ id, text })),
    },
    schema,
    async use(answer) {
      // A folder that the model has made up would hide the note for good.
      const folders = await Promise.all(
        answer.notes.map(({ folder }) =>
          attempt(async () =>
            folder && /^([~/]|\w:)/.test(folder)
              ? storedFolder(profile, folderPath(profile, folder))
              : undefined,
          ),
        ),
      )
      const notes = answer.notes.map(({ entry }, at) => ({
        entry,
        folder: folders[at]?.ok ? folders[at].value : undefined,
      }))
      const proposal = proposalOf({ ...answer, notes }, file, shown, held)
      assertAgentMay(proposal.change, settings)
      const refusal = refusalOf(plan(proposal.change, await diskReader(profile, settings)(proposal.change)))
      if (refusal) throw new Failure(refusal)
      return proposal
    },
  })
  const outcome = await writeAsAgent(profile, change, { actor: 'agent', settings, alwaysAsk: true })
  if (outcome.status === 'refused') throw new Failure(outcome.problem)
  if (outcome.status !== 'waiting') throw failure('nothingToChange')
  return { pendingId: outcome.pendingId, ...figures }
}

function proposalOf(answer: z.output<typeof schema>, file: MemoryFile, shown: string[], held: HeldFact[]) {
  let entries = file.entries
  const operations: MemoryOperation[] = []
  const swap = (old: string | null, content: string) => {
    if (old === null) operations.push({ action: 'add', content })
    else
      operations.push({
        action: content ? 'replace' : 'remove',
        content: content || undefined,
        matched_entry: old,
      })
    entries = after(entries, old, content)
  }

  for (const edit of answer.edits) {
    const olds = [...new Set(edit.entries)].map((id) => shown[id] ?? '')
    if (olds.some((old) => !entries.includes(old))) throw failure('answerMalformed')
    const text = cleanEntry(edit.text)
    if (!text && answer.skills.length === 0) throw failure('answerMalformed')
    const kept = olds.includes(text)
    for (const [index, old] of olds.entries()) if (old !== text) swap(old, index === 0 && !kept ? text : '')
  }
  const notes = answer.notes.map(({ entry, folder }) => {
    const text = shown[entry] ?? ''
    if (!entries.includes(text)) throw failure('answerMalformed')
    swap(text, '')
    return { action: 'add', content: noteEntry({ text, folder: folder ?? undefined }) } as const
  })
  const freed = file.chars - countEntries(entries)
  if (freed <= 0) throw failure('answerFreesNothing')

  let placed = 0
  for (const { content, replaces } of held) {
    // Added beside what its target has become, a replacement would contradict it.
    if (replaces !== null && !entries.includes(replaces)) continue
    if (countEntries(after(entries, replaces, content)) > file.limit) continue
    swap(replaces, content)
    placed++
  }

  const creations = answer.skills.map(({ name, description, body }) => ({
    action: 'create' as const,
    name,
    content: `---\nname: ${printInline(name)}\ndescription: ${printInline(description)}\n---\n\n${body.trim()}\n`,
  }))
  const change: QueueStep[] = [{ kind: 'memory', target: file.target, operations }]
  if (notes.length > 0) change.push({ kind: 'memory', target: 'notes', operations: notes })
  if (creations.length > 0) change.push({ kind: 'skills', operations: creations })
  return { change, freed, placed }
}

function after(entries: string[], old: string | null, content: string): string[] {
  const next =
    old === null ? [...entries, content] : entries.map((entry) => (entry === old ? content : entry))
  return [...new Set(next)].filter(Boolean)
}
