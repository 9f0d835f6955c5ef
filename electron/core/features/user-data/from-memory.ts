import { readQueue, reject, writeAsUser } from '#core/changes'
import { dropIndex, loadSettings, notesDir } from '#core/config'
import { readMemoryFiles, readNotes } from '#core/memory'
import { ERASED, Needle } from '#shared/erase'
import {
  countEntries,
  fitsLimit,
  MEMORY_FILE_NAMES,
  MEMORY_TARGETS,
  parseNote,
  TARGET_NAMES,
} from '#shared/memory'
import { phrase } from '#shared/problems'
import { isInRecord } from './byte-search.ts'
import type { Eraser } from './eraser.ts'

/** An entry that is only the text goes, and any other keeps the rest of its words. */
export const entriesWithout = (entries: string[], needle: Needle) => [
  ...new Set(
    entries.flatMap((entry) => {
      const left = needle.isIn(entry) ? needle.redact(entry) : entry
      return left === ERASED && left !== entry ? [] : left
    }),
  ),
]

export const memoryEraser: Eraser = async (profile, text, mode) => {
  const needle = new Needle(text)
  const files = await readMemoryFiles(profile, await loadSettings(profile))
  const holders = MEMORY_TARGETS.map((target) => ({
    target,
    texts: files[target].entries.filter((entry) => needle.isIn(entry)),
  })).filter(({ texts }) => texts.length > 0)

  const change = holders.map(({ target }) => {
    const { entries: base, chars, limit } = files[target]
    const marked = entriesWithout(base, needle)
    // The mark may be longer than the text, and a full file must not refuse an erase.
    const fits = fitsLimit({ before: chars, after: countEntries(marked), limit })
    const entries = fits ? marked : marked.map((entry) => entry.replaceAll(ERASED, '…'))
    return { kind: 'rewrite' as const, target, base, entries }
  })
  if (mode === 'erase' && change.length > 0) await writeAsUser(profile, change, { onFindings: 'ignore' })
  return {
    erasable: holders.map(({ target, texts }) => ({
      what: phrase('inMemory', { file: MEMORY_FILE_NAMES[target] }),
      path: files[target].path,
      texts,
    })),
    longerWords: [...needle.longerWords],
  }
}

export const notesEraser: Eraser = async (profile, text, mode) => {
  const needle = new Needle(text)
  const texts = (await readNotes(profile)).entries.filter((entry) => needle.isIn(entry))
  if (texts.length === 0) return {}
  // A note of which only its folder would be left goes too.
  const entries = entriesWithout(texts, needle).filter((entry) => parseNote(entry).text !== ERASED)
  if (mode === 'erase')
    await writeAsUser(profile, [{ kind: 'rewrite', target: 'notes', base: texts, entries }], {
      onFindings: 'ignore',
    })
  dropIndex(profile, 'notes')
  return {
    erasable: [{ what: phrase('inMemory', { file: TARGET_NAMES.notes }), path: notesDir(profile), texts }],
    longerWords: [...needle.longerWords],
  }
}

/** Rejects the waiting writes that hold the text. Erasing from history then drops the rejections. */
export const pendingEraser: Eraser = async (profile, text, mode) => {
  const needle = new Needle(text)
  const records = (await readQueue(profile)).filter(({ bytes }) => isInRecord(needle, bytes))
  if (mode === 'erase') for (const { subsystem, id } of records) await reject(profile, subsystem, [id])
  return {
    erasable: records.map(({ path, summary }) => ({
      what: phrase('inPending'),
      path,
      texts: [summary.message],
    })),
  }
}
