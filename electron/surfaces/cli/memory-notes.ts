import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Command } from 'commander'
import { notesDir, type Profile } from '#core/config'
import { importEntries, previewImport } from '#core/features/memory-editor'
import {
  appliesIn,
  excerpt,
  folderPath,
  noteOf,
  noteOperations,
  readNotes,
  storedFolder,
  type MemoryOperation,
} from '#core/memory'
import { pathIn } from '#core/permissions'
import { readUserFile } from '#core/platform'
import { groupDigits, LIMITS } from '#shared/lib'
import { noteEntry, parseNote, serializeEntries, type EntryTarget } from '#shared/memory'
import { Failure, failure } from '#shared/problems'
import { talariaFor } from '../lib/advice.ts'
import { fail, note, print, printJson, UsageError, warn } from '../lib/output.ts'
import { forbidAgent, runsAsAgent, settledProfile } from './context.ts'

export function assertFolderFits(target?: EntryTarget, folder?: string): void {
  if (folder !== undefined && target !== 'notes') throw new UsageError('--folder needs --target notes.')
}

const folderOf = async (profile: Profile, given?: string) =>
  given === undefined ? undefined : storedFolder(profile, pathIn(profile, process.cwd(), given))

/** With a folder, only the notes that apply there count. A command of the agent's is always in one. */
async function notesAt(profile: Profile, folder = runsAsAgent() ? '.' : undefined) {
  const { entries, unread } = await readNotes(profile)
  const applies =
    folder === undefined ? () => true : await appliesIn(profile, pathIn(profile, process.cwd(), folder))
  return { notes: entries.map(noteOf).filter(applies), problems: unread.map(({ problem }) => problem) }
}

export async function tiedToNotes(
  profile: Profile,
  operation: MemoryOperation,
  folder?: string,
): Promise<MemoryOperation[]> {
  const { notes, problems } = await notesAt(profile, folder)
  warn(problems)
  return noteOperations(
    notes.map(({ entry }) => entry),
    [operation],
    operation.action === 'remove' ? undefined : await folderOf(profile, folder),
  )
}

export async function showNotes(command: Command, folder?: string, json?: boolean): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  const { notes, problems } = await notesAt(profile, folder)
  const [path, enabled] = [notesDir(profile), settings.config.memory.memory_enabled]
  if (json) {
    const listed = notes.map(({ id, text, folder: own }) => ({
      id,
      text,
      folder: own ? folderPath(profile, own) : null,
    }))
    printJson({ notes: { entries: listed.map(({ text }) => text), notes: listed, path, enabled } })
  } else {
    print(`Notes [${groupDigits(notes.length)}]${enabled ? '' : ' (turned off)'}  ${path}`)
    print(serializeEntries(notes.map(({ entry }) => entry)) || '(empty)')
  }
  for (const problem of problems) fail(problem)
}

export async function importFile(
  command: Command,
  file: string,
  { target, folder, dryRun }: { target: EntryTarget; folder?: string; dryRun?: boolean },
): Promise<void> {
  assertFolderFits(target, folder)
  forbidAgent('import into memory')
  const { profile } = await settledProfile(command)
  const bytes =
    file === '-' ? await buffer(process.stdin) : await readUserFile(resolve(file), LIMITS.attachmentBytes)
  if (!bytes) throw failure('pathMissing', { path: file })
  const facts = await previewImport(profile, file, bytes)
  const refusal = facts.find(({ isRefused }) => isRefused)?.doubt
  if (refusal && 'fix' in refusal) throw new Failure(refusal)
  const stored = await folderOf(profile, folder)
  const fresh = facts.filter(({ doubt }) => stored || doubt?.code !== 'importKnown')
  for (const { text, doubt } of fresh)
    if (doubt && doubt.code !== 'importKnown')
      note(
        `warning: “${excerpt(text)}” is kept from the model until you trust it in the window. ${doubt.message}.`,
      )
  const entries = fresh.map(({ text }) =>
    noteEntry({ ...parseNote(text), ...(stored && { folder: stored }) }),
  )
  if (dryRun) print(serializeEntries(entries))
  const saved = dryRun || entries.length === 0 ? undefined : await importEntries(profile, target, entries)
  const added = dryRun || saved?.status === 'saved' ? entries.length : 0
  const undo =
    saved?.status === 'saved' ? ` To take it back: ${talariaFor(profile)} memory undo ${saved.changeId}` : ''
  ;(dryRun ? note : print)(
    `${dryRun ? 'Would import' : 'Imported'} ${groupDigits(added)} of ${groupDigits(facts.length)} entries${added < facts.length ? '; the rest are there already' : ''}.${undo}`,
  )
}
