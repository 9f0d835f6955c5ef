import {
  acceptedHashes,
  memoryOperation,
  operationsOf,
  refuseAgent,
  writeAsAgent,
  type MemoryStep,
} from '#core/changes'
import { excerpt, readMemory, showableEntries } from '#core/memory'
import { recordOf } from '#shared/lib'
import { entriesNotIn, ENTRY_TARGETS, formatUsage, type EntryTarget } from '#shared/memory'
import { explain, failure, logged, problem } from '#shared/problems'
import { unlisted } from '../fields.ts'
import { defineTool } from '../tool.ts'
import { replyTo } from '../write-outcome.ts'
import { z } from 'zod'
import { searchNotes, writeNotes } from './notes.ts'

const MAX_FAILURES = 3

/** Every call is read as a list. Models also name the target in each operation, and those must agree. */
function asList(call: unknown) {
  const { action: asked, query, content: words, old_text: old, folder } = recordOf(call)
  if (asked === 'search') return { target: 'notes', query: query || words || '' }
  // The schema does not require an action, and a text with nothing to replace can only be added.
  const operations = operationsOf(!asked && words && !old ? { ...recordOf(call), action: 'add' } : call)
  const named = [...new Set([call, operations].flat().flatMap((item) => recordOf(item).target ?? []))]
  const unknown = named.find((target) => !ENTRY_TARGETS.some((known) => known === target))
  if (unknown === undefined && named.length > 1) throw failure('targetsDiffer')
  return {
    target: unknown ?? named[0] ?? 'memory',
    operations,
    folder: [folder, ...[operations].flat().map((one) => recordOf(one).folder)].find(Boolean),
  }
}

const { action, content, old_text } = memoryOperation.in.shape
const FOR_NOTES = {
  folder: z.string().nullish().describe('For a note that holds only there; "." is the working folder.'),
  query: z.string().nullish().describe('To search the notes.'),
}
const inputFor = (targets: readonly EntryTarget[]) =>
  z.preprocess(
    asList,
    z.object({
      target: z.enum(targets),
      action: z.enum([...action.options, ...(targets.includes('notes') ? ['search'] : [])]).optional(),
      content: content.describe('The whole new entry.'),
      old_text: old_text.describe('Text found in exactly one entry.'),
      ...(targets.includes('notes')
        ? FOR_NOTES
        : { folder: unlisted(z.string()), query: unlisted(z.string()) }),
      operations: z
        .array(memoryOperation)
        .min(1)
        .optional()
        .describe('Several changes, applied together or not at all.'),
    }),
  )

/** A refusal may quote entries, and among them one that the scan keeps from the model. */
function withhold(text: string, entries: string[]): string {
  return entries.reduce(
    (rest, entry) => rest.replaceAll(excerpt(entry), '[left out by the safety scan]'),
    text,
  )
}

export const memoryTool = defineTool({
  name: 'memory',
  toolset: 'memory',
  effects: ['knowledge'],
  writes: 'memory',
  description:
    'Keep a fact for later sessions. replace swaps the whole entry that holds old_text. ' +
    'Room is limited except in notes: when it is full, use a note, or shorten or remove entries and add the new one in a single operations list.',
  input: inputFor(ENTRY_TARGETS),
  offer: ({ memoryTargets }) =>
    memoryTargets.length > 0
      ? inputFor(memoryTargets.includes('memory') ? [...memoryTargets, 'notes'] : memoryTargets)
      : undefined,

  async run({ target, operations = [], folder, query }, context) {
    const { profile, session, settings, cause, turn, actor } = context
    if (session.ignoreRules) throw failure('memoryIgnored')
    if (target === 'notes')
      return typeof query === 'string' ? searchNotes(context, query) : writeNotes(context, operations, folder)
    if (folder) throw failure('folderOnlyForNotes')
    const step: MemoryStep = { kind: 'memory', target, operations }
    const write = { actor: actor ?? 'agent', settings, cause } as const

    // Calls of one reply count as one try, since the model has not yet seen any of them fail.
    const earlier = [...turn.failedMemorySteps].filter((failed) => failed < turn.step).length
    const gaveUp = problem('memoryGaveUp', { tries: MAX_FAILURES })
    if (earlier > MAX_FAILURES) turn.halt = gaveUp
    const outcome =
      earlier >= MAX_FAILURES
        ? await refuseAgent(profile, [step], gaveUp, write)
        : await writeAsAgent(profile, [step], write)
    if (outcome.status === 'refused') turn.failedMemorySteps.add(turn.step)
    else turn.failedMemorySteps.clear()

    const mustStop = turn.failedMemorySteps.size >= MAX_FAILURES
    const notes = [
      outcome.status === 'refused' &&
        outcome.held &&
        'The text is kept in a holding list that the user can see.',
      outcome.status === 'refused' &&
        outcome.problem.code === 'overLimit' &&
        settings.config.memory.memory_enabled &&
        !mustStop &&
        'Unless every session needs it, save it with target "notes", which has no limit.',
      mustStop &&
        'Stop: make no more memory calls in this turn. Tell the user what was not saved, and answer them.',
    ].filter(Boolean)
    const reply = {
      ...replyTo(outcome),
      target: step.target,
      done: outcome.status !== 'refused' || mustStop,
      ...(notes.length > 0 && { note: notes.join(' ') }),
    }
    const { file } = await readMemory(profile, settings, target)
    if (!file.enabled || file.problem) return { content: reply }
    const shown = showableEntries(
      file.entries,
      await acceptedHashes(profile).catch(logged('reading the trusted entries', [])),
    )
    const withEntries = {
      ...reply,
      ...(outcome.status === 'refused' && {
        error: withhold(explain(outcome.problem), entriesNotIn(file.entries, shown)),
      }),
      usage: formatUsage(file.chars, file.limit),
      entry_count: file.entries.length,
      current_entries: shown,
    }
    return { content: withEntries }
  },
})
