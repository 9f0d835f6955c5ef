// Keeps the books after a change to skills. It reads the files' edits, so an undo is booked like any other.
import { basename, dirname, join } from 'node:path'
import type { Actor } from '#shared/changes.ts'
import type { FileEdit, FileState } from '../home/file-edit.ts'
import { isInside } from '../home/file-state.ts'
import type { Profile } from '../home/host.ts'
import { loadSettings } from '../home/settings.ts'
import { hermesTime } from '../home/time.ts'
import { loadCatalog } from '../skills/catalog.ts'
import { readHeader } from '../skills/header.ts'
import { archiveDir, SKILL_FILE } from '../skills/layout.ts'
import { moveIn } from '../skills/move.ts'
import { countIn, recordIn } from '../skills/usage.ts'
import { carryEmptyFolders, carrySwitches } from './carry.ts'
import { notePlaces, noteRealUse } from './ledger.ts'
import { setSuppressed } from './suppressed.ts'
import { editUsage, newRecord } from './usage-file.ts'

/** Hermes's marks. Only `agent` hands a skill to the curator. */
const CREATED_BY: Partial<Record<Actor, string>> = { agent: 'learn', background_review: 'agent' }

const folderOf = ({ label }: FileEdit) => label.replace(/\/.*/s, '')
const isMain = ({ label }: FileEdit) =>
  label.split('/').length === 1 || label.split('/').slice(1).join('/') === SKILL_FILE

function nameIn(edit: FileEdit, state: FileState): string {
  const isText = state && basename(edit.path) === SKILL_FILE
  return isText ? readHeader(state.bytes, edit.path, folderOf(edit)).name : folderOf(edit)
}

export async function bookChange(profile: Profile, files: FileEdit[], actor: Actor): Promise<void> {
  const bySkill = Map.groupBy(
    files.filter(({ subsystem }) => subsystem === 'skills'),
    folderOf,
  )
  for (const [name, edits] of bySkill) {
    const move = moveIn(edits)
    if (move) await bookMove(profile, nameIn(move.main, move.main.after), move)
    else await bookEdit(profile, name, edits.find(isMain), actor)
  }
}

/** Records go by name, so one may also be that of a namesake, which must not lose it. */
async function hasNamesake(profile: Profile, name: string, path: string): Promise<boolean> {
  const { skills } = await loadCatalog(profile, await loadSettings(profile))
  return skills.some((skill) => skill.name === name && skill.path !== path)
}

async function bookMove(profile: Profile, name: string, { from, to }: { from: string; to: string }) {
  const now = profile.host.now()
  const archived = isInside(archiveDir(profile), to)
  const isShared = archived && (await hasNamesake(profile, name, join(from, SKILL_FILE)))
  await editUsage(profile, (recordOf) => {
    const record = recordOf(name)
    record.state = archived && !isShared ? 'archived' : 'active'
    record.archived_at = archived ? hermesTime(now) : null
    // Or the next pass, ours or Hermes's, would archive it again.
    if (!archived) record.last_used_at = hermesTime(now)
  })
  await setSuppressed(profile, name, archived)
  await carryEmptyFolders(from, to)
  // Last, so that a damaged ledger does not keep Hermes's books from being kept.
  await notePlaces(profile, [{ name, dir: archived ? from : to }])
}

async function bookEdit(profile: Profile, known: string, main: FileEdit | undefined, actor: Actor) {
  const now = profile.host.now()
  const [old, name] = main
    ? [nameIn(main, main.before ?? main.after), nameIn(main, main.after ?? main.before)]
    : [known, known]
  const isRenamed = main !== undefined && old !== name
  if (isRenamed) await carrySwitches(profile, main.path, old)
  const isShared =
    main && (isRenamed || !main.before || !main.after) && (await hasNamesake(profile, old, main.path))
  if (main && !main.after) {
    if (!isShared) await editUsage(profile, (_, usage) => usage.delete(name))
    return
  }
  await editUsage(profile, (recordOf, usage) => {
    if (main && !main.before) {
      if (!isShared) usage.set(name, { ...newRecord(now), created_by: CREATED_BY[actor] ?? null })
      return
    }
    // A record follows a rename, or the skill would lose its protection.
    if (isRenamed) {
      const pinned = [old, name].some((key) => recordIn(usage, key).pinned)
      usage.set(name, { ...newRecord(now), ...(!isShared && recordIn(usage, old)), pinned })
      if (!isShared) usage.delete(old)
    }
    const record = recordOf(name)
    record.patch_count = countIn(record, 'patch_count') + 1
    record.patch_generation = countIn(record, 'patch_generation') + 1
    record.last_patched_at = hermesTime(now)
  })
  if (main && !main.before) await notePlaces(profile, [{ name, dir: dirname(main.path) }])
  await noteRealUse(profile, [name], now)
}
