// What the memory editor does, each as a change through the gate.
import { writeAsUser, type Change, type MemoryStep } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { memoryEdit, readMemory, type MemoryOperation } from '#core/memory'
import { encodeText, stateOf } from '#core/platform'
import type { Saved } from '#shared/changes'
import { assertNever } from '#shared/lib'
import {
  MEMORY_FILE_NAMES,
  parseEntries,
  parseNote,
  serializeEntries,
  type EntryTarget,
  type MemoryTarget,
} from '#shared/memory'
import type { Conversion, MemoryEdit } from '#shared/memory-editor'
import { failure, phrase } from '#shared/problems'

const step = (target: EntryTarget, operation: MemoryOperation): MemoryStep => ({
  kind: 'memory',
  target,
  operations: [operation],
})

function changeOf(target: EntryTarget, edit: MemoryEdit): Change {
  switch (edit.action) {
    case 'add':
      return [step(target, { action: 'add', content: edit.text })]
    case 'replace':
      return [step(target, { action: 'replace', matched_entry: edit.entry, content: edit.text })]
    case 'remove':
      return [step(target, { action: 'remove', matched_entry: edit.entry })]
    case 'move':
      if (edit.to === target) throw failure('nothingToChange')
      return [
        step(edit.to ?? (target === 'memory' ? 'user' : 'memory'), {
          action: 'add',
          content: target === 'notes' ? parseNote(edit.entry).text : edit.entry,
        }),
        step(target, { action: 'remove', matched_entry: edit.entry }),
      ]
    case 'rewrite':
      return [{ kind: 'rewrite', target, base: edit.base, entries: parseEntries(edit.text) }]
    default:
      return assertNever(edit)
  }
}

export function editMemory(
  profile: Profile,
  target: EntryTarget,
  edit: MemoryEdit,
  acknowledged = false,
): Promise<Saved> {
  return writeAsUser(profile, changeOf(target, edit), { onFindings: acknowledged ? 'accept' : 'ask' })
}

async function readConversions(profile: Profile, target: MemoryTarget) {
  const disk = await readMemory(profile, await loadSettings(profile), target)
  const { findConversions } = await import('#core/memory/convert.ts')
  return { disk, conversions: disk.bytes ? findConversions(disk.bytes) : [] }
}

export async function listConversions(profile: Profile, target: MemoryTarget): Promise<Conversion[]> {
  return (await readConversions(profile, target)).conversions
}

/** Saves a file as UTF-8, if it still reads as it did in the preview. The old bytes stay beside it. */
export async function convertMemory(
  profile: Profile,
  target: MemoryTarget,
  { encoding, text }: Conversion,
): Promise<Saved> {
  const { disk, conversions } = await readConversions(profile, target)
  if (!conversions.some((option) => option.encoding === encoding && option.text === text))
    throw failure('reviewOutdated')

  const converted = memoryEdit(disk, encodeText(serializeEntries(parseEntries(text))))
  const suffix = `.bak.${Math.floor(profile.host.now() / 1000)}`
  const backup = {
    ...converted,
    label: converted.label + suffix,
    path: converted.path + suffix,
    before: null,
    after: stateOf(disk.bytes),
  }
  const summary = phrase('changeConvert', { file: MEMORY_FILE_NAMES[target], encoding })
  return writeAsUser(profile, [{ kind: 'files', edits: [backup, converted] }], { summary })
}
