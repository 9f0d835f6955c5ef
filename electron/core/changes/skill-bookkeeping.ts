// Keeps the books after a change to skills. It reads the files' edits, so an undo is booked like any other.
import { dirname, join } from 'node:path'
import { loadSettings, type FileEdit, type Profile } from '#core/config'
import { hermesTime, isInside } from '#core/platform'
import {
  archiveDir,
  countIn,
  deletedRecord,
  editUsage,
  isMainEdit,
  loadCatalog,
  moveIn,
  newRecord,
  noteDeleted,
  notePlaces,
  noteRealUse,
  recordIn,
  setSuppressed,
  SKILL_FILE,
  skillFolderOf,
  skillNameIn,
  type UsageRecord,
} from '#core/skills'
import type { Actor } from '#shared/changes'
import { logged } from '#shared/problems'
import { carryEmptyFolders, carrySwitches } from './carry-settings.ts'

/** Hermes's marks. Only `agent` hands a skill to the curator. */
const CREATED_BY: Partial<Record<Actor, string>> = { agent: 'learn', background_review: 'agent' }

export interface ClosedChange {
  id: number
  files: FileEdit[]
  actor: Actor
  undoes?: number
}

export async function bookChange(profile: Profile, change: ClosedChange): Promise<void> {
  const bySkill = Map.groupBy(
    change.files.filter(({ subsystem }) => subsystem === 'skills'),
    skillFolderOf,
  )
  for (const [name, edits] of bySkill) {
    const move = moveIn(edits)
    if (move) await bookMove(profile, skillNameIn(move.main, move.main.after), move)
    else await bookEdit(profile, name, edits.find(isMainEdit), change)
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

async function bookEdit(profile: Profile, known: string, main: FileEdit | undefined, change: ClosedChange) {
  const now = profile.host.now()
  const [old, name] = main
    ? [skillNameIn(main, main.before ?? main.after), skillNameIn(main, main.after ?? main.before)]
    : [known, known]
  const isRenamed = main !== undefined && old !== name
  if (isRenamed) await carrySwitches(profile, main.path, old)
  const isShared =
    main && (isRenamed || !main.before || !main.after) && (await hasNamesake(profile, old, main.path))
  if (main && !main.after) {
    if (!isShared) await shelveRecord(profile, name, change.id)
    return
  }
  const { undoes, actor } = change
  const isBack = undoes !== undefined && main !== undefined && !main.before
  const shelved = isBack
    ? await deletedRecord(profile, undoes, name).catch(logged("reading a deleted skill's record"))
    : undefined
  await editUsage(profile, (recordOf, usage) => {
    if (main && !main.before) {
      // A folder that was removed by hand has left its record in place.
      const earlier = isBack && (shelved ?? recordIn(usage, name))
      if (!isShared) usage.set(name, { ...newRecord(now), created_by: CREATED_BY[actor] ?? null, ...earlier })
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

/** Hermes expects a deleted skill's record to go, and an undo needs it back. */
async function shelveRecord(profile: Profile, name: string, changeId: number): Promise<void> {
  let record: UsageRecord = {}
  await editUsage(profile, (_, usage) => {
    record = recordIn(usage, name)
    usage.delete(name)
  })
  await noteDeleted(profile, changeId, name, record)
}
