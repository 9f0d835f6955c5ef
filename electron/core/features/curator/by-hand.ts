// The user's actions on one skill: protect, hand to the curator, keep, archive and restore.
import { basename, join } from 'node:path'
import { writeAsUser } from '#core/changes'
import { loadSettings, skillsDir, type Profile } from '#core/config'
import { compactStamp, hermesTime, isInside } from '#core/platform'
import {
  archiveDir,
  bundledNames,
  editUsage,
  findArchived,
  loadCatalog,
  nestingClash,
  noteRealUse,
  placeInArchive,
  readLedger,
  settleSkill,
  skillRoots,
  unstamped,
  type MoveOperation,
  type Skill,
} from '#core/skills'
import type { Saved } from '#shared/changes'
import { failure } from '#shared/problems'

/** Hermes calls this `pinned`. It stops ageing and deletion, and loads nothing. */
export async function setProtected(profile: Profile, skill: Skill, on: boolean): Promise<void> {
  const { name } = skill
  // A skill that holds no name may have taken its protection along.
  if (!skill.blockers.trust)
    await settleSkill(profile, skill, on ? undefined : (record) => (record.pinned = false))
  await editUsage(profile, (recordOf) => {
    Object.assign(recordOf(name), { pinned: on }, on && { state: 'active' })
  })
}

/** Hands one of the user's skills to the curator, or takes it back, and resets its idle time. */
export async function setManaged(profile: Profile, skill: Skill, on: boolean): Promise<void> {
  if (skill.source !== 'profile') throw failure('archiveNotOurs', { name: skill.name, path: skill.dir })
  if ((await bundledNames(profile)).has(skill.name)) throw failure('skillBundled', { name: skill.name })
  await settleSkill(profile, skill, (record) => {
    record.created_by = on ? 'agent' : null
    delete record.agent_created
  })
  await keepSkill(profile, skill)
}

/** Counts as real use, for Hermes's curator too. */
export async function keepSkill(profile: Profile, skill: Skill): Promise<void> {
  const now = profile.host.now()
  const { id } = await settleSkill(profile, skill, (record) => {
    Object.assign(record, { last_used_at: hermesTime(now), state: 'active' })
  })
  await noteRealUse(profile, [id], now)
}

const move = (profile: Profile, operation: MoveOperation) =>
  writeAsUser(profile, [{ kind: 'skills', operations: [operation] }], { onFindings: 'ignore' })

/** Resolves to its folder in the archive, which tells it apart from earlier copies. */
export async function archiveSkill(
  profile: Profile,
  { name, ref, dir, folder, source, shadowedBy }: Skill,
): Promise<Saved & { folder: string }> {
  // Archiving goes by name, and a shadowed skill's name would resolve to another skill.
  if (source === 'project' || source === 'external') throw failure('archiveNotOurs', { name, path: dir })
  if (shadowedBy && source !== 'profile') throw failure('archiveNotOurs', { name, path: dir })
  const stamp = compactStamp(profile.host.now())
  const to = await placeInArchive(profile, folder, stamp)
  return { ...(await move(profile, { action: 'archive', name: ref, stamp })), folder: basename(to) }
}

/** Restores to the last category that Talaria saw, even if Hermes archived it. Resolves to its folder. */
export async function restoreSkill(profile: Profile, asked: string): Promise<Saved & { dir: string }> {
  const archived = await findArchived(profile, asked)
  const { name, folder } = archived
  const known =
    (await settleSkill(profile, archived)).archivedFrom ?? (await readLedger(profile)).get(name)?.dir
  const settings = await loadSettings(profile)
  const roots = skillRoots(profile, settings)
  const { skills } = await loadCatalog(profile, settings)
  const stillFits =
    known &&
    [folder, unstamped(folder)].includes(basename(known)) &&
    !isInside(archiveDir(profile), known) &&
    // A skill may have taken the name of its category meanwhile.
    !nestingClash(skills, skillsDir(profile), known) &&
    roots.some(({ dir, source }) => source !== 'external' && isInside(dir, known))
  const to = stillFits ? known : join(skillsDir(profile), unstamped(folder))
  return { ...(await move(profile, { action: 'restore', name: folder, to })), dir: to }
}
