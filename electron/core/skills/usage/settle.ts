// Brings the register up to date with the folders. Whatever records something about a skill does this first.
import { loadSettings, makeOwnFolder, ownPath, withLocks, type Profile } from '#core/config'
import { exists, relativeIfInside, writeAtomically } from '#core/platform'
import { failure } from '#shared/problems'
import { loadCatalog } from '../catalog.ts'
import { bundledNames } from '../origin.ts'
import { projectAbove } from '../project.ts'
import { recordIn, type UsageRecord } from '../usage-records.ts'
import { editUsage, newRecord } from './usage-file.ts'
import { claimNames, keepUsage, releaseSettings } from './hand-over.ts'
import type { SkillChange } from '../identity/match.ts'
import { recognize } from '../identity/recognize.ts'
import { isBegunFor } from '../identity/records.ts'
import { registerPath, withPaths, type KnownSkill } from '../identity/register.ts'
import { succeed } from '../identity/succession.ts'

export interface Settled {
  /** The skill that is in a folder now. */
  at(this: void, dir: string): KnownSkill | undefined
  /** Changes skills' usage records: in Hermes's file where a skill holds its name, else in the register. */
  editUsage(
    this: void,
    skills: KnownSkill[],
    edit: (record: UsageRecord, skill: KnownSkill) => void,
  ): Promise<void>
}

/** Returns a function that writes `skills`, unless the file has them already. */
function registerWriter(profile: Profile, onDisk: readonly KnownSkill[]) {
  const stored = (path: string) => relativeIfInside(profile.dir, path)
  let written = JSON.stringify(onDisk)
  return async (skills: readonly KnownSkill[]): Promise<void> => {
    const next = JSON.stringify(skills)
    if (next === written) return
    const register = { version: 1, skills: skills.map((skill) => withPaths(skill, stored)) }
    await writeAtomically(registerPath(profile), JSON.stringify(register), { mode: 0o600 })
    written = next
  }
}

/** Runs `work` under the register's lock. A repository is looked at if one of `dirs` is among its skills. */
export async function withSettledSkills<Value>(
  profile: Profile,
  { dirs = [], change }: { dirs?: readonly string[]; change?: SkillChange },
  work: (settled: Settled) => Promise<Value> | Value,
): Promise<Value> {
  await makeOwnFolder(profile)
  return withLocks(profile, [ownPath(profile, 'skill-ids.lock')], async () => {
    const settings = await loadSettings(profile)
    const projects = dirs.map(projectAbove)
    const catalog = await loadCatalog(
      profile,
      settings,
      projects.find((dir) => dir && dir !== profile.host.userHome),
    )
    const { known, matches, usage } = await recognize(profile, catalog, change)
    const write = registerWriter(profile, known)
    const all = succeed(known, matches, change)
    const register = all.map(({ now }) => now)

    // Hermes updates a bundled skill by replacing its folder, and begins a record for a skill that it creates.
    const bundled = await bundledNames(profile)
    const newcomers = new Set(all.filter((one) => !one.was && !one.isNewlyNamed).map(({ now }) => now.dir))
    const stays = (name: string) =>
      catalog.skills.some(
        (skill) =>
          skill.name === name &&
          newcomers.has(skill.dir) &&
          (bundled.has(name) || isBegunFor(skill, recordIn(usage, name))),
      )
    await releaseSettings(profile, all)
    keepUsage(all, usage, stays)
    await write(register)
    await claimNames(profile, all, settings.written)
    await write(register)

    const present = new Map(all.filter(({ isPresent }) => isPresent).map(({ now }) => [now.dir, now]))
    return work({
      at: (dir) => present.get(dir),
      async editUsage(skills, edit) {
        const holders = skills.filter(({ holdsName }) => holdsName)
        if (holders.length > 0)
          await editUsage(profile, (recordOf) => {
            for (const skill of holders) edit(recordOf(skill.name), skill)
          })
        const others = skills.filter(({ holdsName }) => !holdsName)
        for (const skill of others) edit((skill.usage ??= newRecord(profile.host.now())), skill)
        if (others.length > 0) await write(register)
      },
    })
  })
}

export const settleSkills = (profile: Profile, dirs?: readonly string[]) =>
  withSettledSkills(profile, { dirs }, () => undefined)

/** Before a profile is copied: in the copy every folder is new, and only its SKILL.md tells which skill it is. */
export async function settleForCopy(profile: Profile): Promise<void> {
  if (await exists(registerPath(profile))) await settleSkills(profile)
}

/** Registers a skill, changes its usage record if `edit` is given, and resolves to its entry. */
export function settleSkill(
  profile: Profile,
  { dir }: { dir: string },
  edit?: (record: UsageRecord) => void,
): Promise<KnownSkill> {
  return withSettledSkills(profile, { dirs: [dir] }, async (settled) => {
    const skill = settled.at(dir)
    if (!skill) throw failure('skillGone')
    if (edit) await settled.editUsage([skill], edit)
    return skill
  })
}
