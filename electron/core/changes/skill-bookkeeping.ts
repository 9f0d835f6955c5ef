// Keeps the books after a change to skills. It reads the files' edits, so an undo is booked like any other.
import { basename, dirname } from 'node:path'
import type { FileEdit, Profile } from '#core/config'
import { hermesTime, isInside } from '#core/platform'
import {
  archiveDir,
  countIn,
  deletedRecord,
  isSkillItself,
  moveIn,
  noteRealUse,
  setSuppressed,
  settleSkills,
  SKILL_FILE,
  skillDirOf,
  skillFolderOf,
  skillNameIn,
  withSettledSkills,
  type KnownSkill,
  type SkillChange,
  type UsageRecord,
} from '#core/skills'
import type { Actor } from '#shared/changes'
import { logged } from '#shared/problems'
import { carryEmptyFolders } from './empty-folders.ts'
import { changeById } from './record/history.ts'

/** Hermes's marks. Only `agent` hands a skill to the curator. */
const CREATED_BY: Partial<Record<Actor, string>> = { agent: 'learn', background_review: 'agent' }

export interface ClosedChange {
  id: number
  files: FileEdit[]
  actor: Actor
  undoes?: number
}

const skillEdits = (files: readonly FileEdit[]) => files.filter(({ subsystem }) => subsystem === 'skills')

/** Registers the skills as they are before a change, since afterwards a removed folder cannot be recognised. */
export async function prepareBooks(profile: Profile, files: readonly FileEdit[]): Promise<void> {
  const dirs = skillEdits(files).map(skillDirOf)
  if (dirs.length > 0) await settleSkills(profile, dirs).catch(logged('registering skills'))
}

export async function bookChange(profile: Profile, change: ClosedChange): Promise<void> {
  const edits = skillEdits(change.files)
  if (edits.length === 0) return
  const moves = [...Map.groupBy(edits, skillFolderOf).values()].flatMap((group) => moveIn(group) ?? [])
  for (const { from, to, main } of moves) {
    await carryEmptyFolders(from, to)
    await setSuppressed(profile, skillNameIn(main, main.after), isInside(archiveDir(profile), to))
  }

  const told = await describe(profile, change, new Set(moves.map(({ to }) => to)))
  const now = profile.host.now()
  await withSettledSkills(profile, { dirs: [...told.touched], change: told }, async (settled) => {
    const skills = [...told.touched].flatMap((dir) => settled.at(dir) ?? [])
    const isMoved = ({ dir }: KnownSkill) => moves.some(({ to }) => to === dir)
    const isNew = ({ dir }: KnownSkill) => told.created.has(dir) || told.installed.has(dir)
    const shelved = await shelvedRecords(profile, change, skills.filter(isNew))
    await settled.editUsage(skills, (record, skill) => {
      if (isMoved(skill)) markMoved(record, skill.source === 'archive', now)
      else if (!isNew(skill)) markEdited(record, now)
      else if (change.undoes !== undefined) Object.assign(record, shelved.get(skill))
      else record.created_by = CREATED_BY[change.actor] ?? null
    })
    const used = skills.filter((skill) => !isMoved(skill)).map(({ id }) => id)
    if (used.length > 0) await noteRealUse(profile, used, now)
  })
}

async function describe(profile: Profile, change: ClosedChange, movedTo: Set<string>): Promise<SkillChange> {
  const { id, undoes, actor } = change
  const edits = skillEdits(change.files)
  const ownDir = (edit: FileEdit) =>
    isSkillItself(edit) && basename(edit.path) === SKILL_FILE ? dirname(edit.path) : skillDirOf(edit)
  const touched = new Set(edits.flatMap((edit) => [skillDirOf(edit), ownDir(edit)]))
  const created = edits.filter((edit) => isSkillItself(edit) && !edit.before).map(ownDir)
  const isInstall = actor === 'user' && (await changeById(profile, id))?.summary.code === 'changeInstallSkill'
  return {
    id,
    undoes,
    touched,
    created: new Set(created.filter((dir) => !movedTo.has(dir))),
    installed: new Set(isInstall ? touched : []),
  }
}

/** The records of skills that were deleted before skills had ids, for an undo that brings them back. */
async function shelvedRecords(profile: Profile, { undoes }: ClosedChange, skills: KnownSkill[]) {
  const records = new Map<KnownSkill, UsageRecord | undefined>()
  if (undoes === undefined) return records
  for (const skill of skills)
    records.set(
      skill,
      await deletedRecord(profile, undoes, skill.name).catch(logged("reading a deleted skill's record")),
    )
  return records
}

function markMoved(record: UsageRecord, isArchived: boolean, now: number): void {
  record.state = isArchived ? 'archived' : 'active'
  record.archived_at = isArchived ? hermesTime(now) : null
  // Or the next pass, ours or Hermes's, would archive it again.
  if (!isArchived) record.last_used_at = hermesTime(now)
}

function markEdited(record: UsageRecord, now: number): void {
  record.patch_count = countIn(record, 'patch_count') + 1
  record.patch_generation = countIn(record, 'patch_generation') + 1
  record.last_patched_at = hermesTime(now)
}
