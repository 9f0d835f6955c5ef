import { z } from 'zod'
import type { EraseReport } from '#shared/erase'
import type { Saved } from '#shared/changes'
import { acknowledged, call, id, name, profile, text } from '#shared/lib/call.ts'
import { ENTRY_TARGETS, MEMORY_TARGETS } from '#shared/memory'
import type { Check } from './doctor.ts'
import type {
  Contradictions,
  Conversion,
  Hint,
  ImportedFact,
  MemoryOverview,
  NoteList,
  RemovedEntry,
  RoomProposal,
  SkillTrial,
} from './types.ts'

const file = { ...profile, target: z.enum(MEMORY_TARGETS) }

const memoryEdit = z.discriminatedUnion('action', [
  z.object({ action: z.literal('add'), text }),
  z.object({ action: z.literal('replace'), entry: text, text }),
  z.object({ action: z.literal('remove'), entry: text }),
  z.object({ action: z.literal('move'), entry: text, to: z.enum(ENTRY_TARGETS).optional() }),
  z.object({ action: z.literal('rewrite'), base: z.array(text), text }),
])
export type MemoryEdit = z.infer<typeof memoryEdit>

export const MEMORY_CALLS = {
  'memory.files': call<MemoryOverview['files']>()(profile),
  'memory.read': call<MemoryOverview>()(profile),
  'memory.hints': call<Hint[]>()(profile),
  'memory.edit': call<Saved>()({ ...profile, target: z.enum(ENTRY_TARGETS), edit: memoryEdit, acknowledged }),
  'memory.notes': call<NoteList>()(profile),
  'memory.noteHints': call<Hint[]>()(profile),
  'memory.notesLike': call<string[]>()({ ...profile, entry: text }),
  /** Resolves to the folder as a note stores it. */
  'memory.pickFolder': call<string | undefined>()(profile),
  /** A file's bytes, or pasted text. */
  'memory.previewImport': call<ImportedFact[]>()({
    ...profile,
    name,
    source: z.union([text, z.instanceof(Uint8Array)]),
  }),
  'memory.import': call<Saved>()({ ...profile, entries: z.array(text).min(1) }),
  'memory.setRelevant': call()({
    ...profile,
    id: name,
    words: z.array(text),
    said: text,
    isRelevant: z.boolean(),
  }),
  'memory.trySkill': call<SkillTrial>()({ ...profile, ref: name, text }),
  'memory.conversions': call<Conversion[]>()(file),
  'memory.convert': call<Saved>()({ ...file, encoding: name, text }),
  'memory.trust': call()({ ...profile, entry: text }),
  'memory.hold': call()({ ...file, content: text.min(1), replaces: text.nullish() }),
  'memory.dismiss': call()({ ...profile, id }),
  'memory.makeRoom': call<RoomProposal>()(file),
  'memory.contradictions': call<Contradictions>()(profile),
  'memory.removed': call<RemovedEntry[]>()(profile),
  'memory.findText': call<EraseReport>()({ ...profile, text }),
  'memory.erase': call()({ ...profile, text, sessionIds: z.array(name) }),
  /** Empties the files behind Local Storage and IndexedDB, which keep overwritten values. */
  'memory.clearWindowStorage': call()({}),
  'memory.diagnose': call<Check[]>()({ ...profile, query: text, sessionId: name.optional() }),
}
