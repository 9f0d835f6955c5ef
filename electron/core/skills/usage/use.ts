// Counts the use of skills. Counting never fails the work that it counts.
import type { Profile } from '#core/config'
import { hermesTime } from '#core/platform'
import { sectionText, type Session } from '#shared/chat'
import { estimateTokens } from '#shared/lib'
import { logFault, logged } from '#shared/problems'
import { noteRealUse, noteSent, noteSpent } from './ledger.ts'
import { countIn, type UsageRecord } from './records.ts'
import { editUsage } from './usage-file.ts'

function bumpUse(record: UsageRecord, now: number): void {
  const isRepeat = countIn(record, 'use_count') > 0
  record.use_count = countIn(record, 'use_count') + 1
  record.last_used_at = hermesTime(now)
  if (isRepeat) record.last_reused_patch_generation = countIn(record, 'patch_generation')
}

/** A skill was read by the agent (`viewed`), or asked for by name. */
export async function countUse(
  profile: Profile,
  sessionId: string,
  names: string[],
  viewed = false,
): Promise<void> {
  if (names.length === 0) return
  const now = profile.host.now()
  await Promise.allSettled([
    noteRealUse(profile, names, now, sessionId),
    editUsage(profile, (recordOf) => {
      for (const record of names.map(recordOf)) {
        bumpUse(record, now)
        if (viewed)
          Object.assign(record, {
            view_count: countIn(record, 'view_count') + 1,
            last_viewed_at: hermesTime(now),
          })
      }
    }),
  ])
}

const pinsOf = ({ prefix }: Session) => prefix.sections.filter(({ kind }) => kind === 'pinned')

/** Counts one use per session for each skill in the prefix. Only a requested skill counts as real use. */
export async function countPrefix(profile: Profile, session: Session): Promise<void> {
  const skills = session.prefix.sections.filter(({ kind }) => kind === 'pinned' || kind === 'preloaded')
  const names = skills.map(({ name }) => name)
  if (skills.length === 0) return
  const now = profile.host.now()
  try {
    const fresh = await noteSent(profile, session.id, names, now)
    if (fresh.length === 0) return
    const asked = fresh.filter(
      (name) => session.skills.includes(name) || !pinsOf(session).some((pin) => pin.name === name),
    )
    if (asked.length > 0) await noteRealUse(profile, asked, now)
    await editUsage(profile, (recordOf) => {
      for (const name of fresh) bumpUse(recordOf(name), now)
    })
  } catch (error) {
    logFault("counting a skill's use", error)
    // The cause, such as a read-only home, is reported by the first real write.
  }
}

/** Adds to each pin's cost, since a pin is sent with every request. */
export async function countRequests(profile: Profile, session: Session, requests: number): Promise<void> {
  const spent = pinsOf(session).map((pin) => ({
    name: pin.name,
    tokens: requests * estimateTokens(sectionText(session.prefix, pin)),
  }))
  if (spent.length > 0 && requests > 0)
    await noteSpent(profile, spent, profile.host.now()).catch(logged("counting a pin's cost"))
}
