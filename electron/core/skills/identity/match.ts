// Which known skill each folder is. Pure.
import { basename } from 'node:path'
import { sha256 } from '#core/platform'
import { spellings } from '../filters.ts'
import type { FoundSkill } from '../scan.ts'
import type { UsageRecord } from '../usage-records.ts'
import type { KnownSkill } from './register.ts'

export interface Identity {
  /** The first skill to hold a name has that name as its id, so records from before ids keep their keys. */
  id: string
  /** The name under which its records are in `.usage.json` and `talaria.skill_env`, if they are. */
  heldName?: string
  /** Its usage record, if it holds no name. */
  usage?: UsageRecord
  /** What it answered to before a rename or a move that is not yet in the register. */
  formerNames?: string[]
  /** It is not yet in the register. */
  isNew?: boolean
}

export type Sighting = Pick<FoundSkill, 'name' | 'category' | 'dir' | 'stamp' | 'hash'> &
  Pick<KnownSkill, 'source'>

/** What one of our own changes did, which the folders alone do not tell. */
export interface SkillChange {
  id: number
  undoes?: number
  /** The folders of the skills that it touched. */
  touched: ReadonlySet<string>
  /** Those that had no SKILL.md before it, moves aside. */
  created: ReadonlySet<string>
  /** Those that an install filled from a new source. */
  installed: ReadonlySet<string>
}

/** In the order of their claim to a name. A repository comes last, since its skills are not the user's. */
const SOURCES = ['profile', 'created', 'external', 'archive', 'project']
const TAGGED = /#(?:first|[\da-f]{8})$/

export const rankOf = ({ source }: Pick<KnownSkill, 'source'>) => SOURCES.indexOf(source)

/** An id that no name can be mistaken for. */
export const taggedId = (id: string) => (TAGGED.test(id) ? id : `${id}#first`)
export const mayHoldName = ({ name }: { name: string }) => !TAGGED.test(name)

export const namesOfKnown = ({ name, category, dir, archivedFrom }: KnownSkill) =>
  spellings({ name, category, folder: basename(archivedFrom ?? dir) })

/** Whether a change made a skill that cannot be an earlier one. */
export const isMadeBy = (change: SkillChange | undefined, { dir }: { dir: string }) =>
  change !== undefined &&
  change.undoes === undefined &&
  (change.created.has(dir) || change.installed.has(dir))

/** A skill is the same while it has the same folder on disk, or else the same SKILL.md. */
function pair(known: readonly KnownSkill[], seen: readonly Sighting[], change?: SkillChange) {
  const pairs = new Map<Sighting, KnownSkill>()
  const free = new Set(known.toReversed())
  function pairBy(field: 'dir' | 'stamp' | 'hash', fits: (was: KnownSkill, now: Sighting) => unknown): void {
    if (pairs.size === seen.length || free.size === 0) return
    const groups = Map.groupBy(free, (was) => was[field])
    for (const now of seen) {
      if (pairs.has(now) || change?.installed.has(now.dir)) continue
      const fitting = groups.get(now[field])?.filter((was) => free.has(was) && fits(was, now)) ?? []
      const was = fitting.find(({ isMissing }) => !isMissing) ?? fitting[0]
      if (!was) continue
      pairs.set(now, was)
      free.delete(was)
    }
  }

  if (change?.undoes !== undefined) {
    // The number alone is not enough, since a clone's history starts again at one.
    pairBy(
      'dir',
      (was, { dir, hash }) => change.touched.has(dir) && was.removedBy === change.undoes && was.hash === hash,
    )
    // Another program removed it, and this undoes that.
    pairBy('dir', (was, { dir, hash }) => {
      const isBack = change.created.has(dir) || (change.touched.has(dir) && was.hash === hash)
      return isBack && was.isMissing && was.removedBy === undefined
    })
  }
  for (const was of free) if (was.removedBy !== undefined) free.delete(was)
  pairBy('stamp', (was, now) => !(was.isMissing && isMadeBy(change, now)))
  pairBy('hash', (was, now) => was.dir === now.dir && !isMadeBy(change, now))
  // Anyone can put a copy of a SKILL.md in a repository, next to scripts of their own.
  pairBy('hash', (was, now) => was.source !== 'project' && now.source !== 'project' && !isMadeBy(change, now))
  return pairs
}

export interface Match {
  seen: Sighting
  known?: KnownSkill
  identity: Identity
}

/** One match for each of `seen`. `archivedNames` are those that `.usage.json` marks as archived. */
export function matchSkills(
  known: readonly KnownSkill[],
  seen: readonly Sighting[],
  change?: SkillChange,
  archivedNames?: ReadonlySet<string>,
): Match[] {
  const pairs = pair(known, seen, change)
  const ids = new Set(known.map(({ id }) => id))
  const held = new Set(known.filter(({ holdsName }) => holdsName).map(({ name }) => name))
  const namesakes = Map.groupBy(seen, ({ name }) => name)
  const claim = (one: Sighting) =>
    one.source === 'archive' && archivedNames?.has(one.name) ? -1 : rankOf(one)

  return seen.map((now): Match => {
    const { name, dir, stamp } = now
    const was = pairs.get(now)
    if (was) {
      const { id, usage } = was
      const formerNames = was.name === name && was.dir === dir ? undefined : namesOfKnown(was)
      return {
        seen: now,
        known: was,
        identity: { id, usage, formerNames, heldName: was.holdsName ? was.name : undefined },
      }
    }
    // Records that no known skill holds were written for this one: by Hermes, by hand, or before ids.
    const inherits =
      mayHoldName(now) &&
      !held.has(name) &&
      !isMadeBy(change, now) &&
      namesakes.get(name)?.every((other) => claim(other) >= claim(now))
    const id =
      inherits && !ids.has(name) ? name : `${name}#${sha256(`${dir} ${stamp} ${known.length}`).slice(0, 8)}`
    ids.add(id)
    return { seen: now, identity: { id, isNew: true, heldName: inherits ? name : undefined } }
  })
}
