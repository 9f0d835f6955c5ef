// Counts the use of skills. Counting never fails the work that it counts.
import { dirname } from 'node:path'
import type { Profile } from '#core/config'
import { hermesTime } from '#core/platform'
import { sectionText, type Session } from '#shared/chat'
import { estimateTokens } from '#shared/lib'
import { logFault, logged } from '#shared/problems'
import { readRegister, type KnownSkill } from '../identity/register.ts'
import { withSettledSkills } from './settle.ts'
import { loadedIn, noteRealUse, noteSent, noteSpent } from './ledger.ts'
import { countIn, type UsageRecord } from '../usage-records.ts'

function bumpUse(record: UsageRecord, now: number): void {
  const isRepeat = countIn(record, 'use_count') > 0
  record.use_count = countIn(record, 'use_count') + 1
  record.last_used_at = hermesTime(now)
  if (isRepeat) record.last_reused_patch_generation = countIn(record, 'patch_generation')
}

const pinsOf = ({ prefix }: Session) => prefix.sections.filter(({ kind }) => kind === 'pinned')
const folderOf = ({ source = '' }: { source?: string }) => dirname(source)
const idsOf = (skills: KnownSkill[]) => skills.map(({ id }) => id)

/** By folder, as last registered. It spares each turn a scan of the library. */
async function registeredIds(profile: Profile): Promise<Map<string, string>> {
  const known = await readRegister(profile)
  return new Map(known.filter(({ isMissing }) => !isMissing).map(({ dir, id }) => [dir, id]))
}

/** The skills in `dirs` were read by the agent (`viewed`), or asked for by name. */
export async function countUse(
  profile: Profile,
  sessionId: string,
  dirs: string[],
  viewed = false,
): Promise<void> {
  if (dirs.length === 0) return
  const now = profile.host.now()
  await withSettledSkills(profile, { dirs }, (settled) => {
    const skills = dirs.flatMap((dir) => settled.at(dir) ?? [])
    return Promise.allSettled([
      noteRealUse(profile, idsOf(skills), now, sessionId),
      settled.editUsage(skills, (record) => {
        bumpUse(record, now)
        if (viewed)
          Object.assign(record, {
            view_count: countIn(record, 'view_count') + 1,
            last_viewed_at: hermesTime(now),
          })
      }),
    ])
  }).catch(logged("counting a skill's use"))
}

/** Counts one use per session for each skill in the prefix. Only a requested skill counts as real use. */
export async function countPrefix(profile: Profile, session: Session): Promise<void> {
  const sections = session.prefix.sections.filter(({ kind }) => kind === 'pinned' || kind === 'preloaded')
  if (sections.length === 0) return
  const now = profile.host.now()
  const dirs = sections.map(folderOf)
  try {
    // The prefix is sent from the first turn on, so a skill that takes one's place later was never in it.
    if ((await loadedIn(profile, session.id)).length > 0) return
    await withSettledSkills(profile, { dirs }, async (settled) => {
      const skills = dirs.flatMap((dir) => settled.at(dir) ?? [])
      const fresh = await noteSent(profile, session.id, idsOf(skills), now)
      const sent = skills.filter(({ id }) => fresh.includes(id))
      const pinned = pinsOf(session).map(folderOf)
      const asked = sent.filter(({ name, dir }) => session.skills.includes(name) || !pinned.includes(dir))
      if (asked.length > 0) await noteRealUse(profile, idsOf(asked), now)
      await settled.editUsage(sent, (record) => bumpUse(record, now))
    })
  } catch (error) {
    logFault("counting a skill's use", error)
    // The cause, such as a read-only home, is reported by the first real write.
  }
}

/** Adds to each pin's cost, since a pin is sent with every request. */
export async function countRequests(profile: Profile, session: Session, requests: number): Promise<void> {
  if (pinsOf(session).length === 0 || requests === 0) return
  try {
    const ids = await registeredIds(profile)
    const spent = pinsOf(session).map((pin) => ({
      name: ids.get(folderOf(pin)) ?? pin.name,
      tokens: requests * estimateTokens(sectionText(session.prefix, pin)),
    }))
    await noteSpent(profile, spent, profile.host.now())
  } catch (error) {
    logFault("counting a pin's cost", error)
  }
}
