// What the register becomes, given the folders as they are now. Pure.
import { isMadeBy, mayHoldName, rankOf, type Match, type SkillChange } from './match.ts'
import type { KnownSkill } from './register.ts'

export interface Succession {
  was?: KnownSkill
  now: KnownSkill
  isPresent: boolean
  /** One of our changes has just given it its name, so nothing under that name can be meant for it. */
  isNewlyNamed: boolean
}

function present({ seen, known: was, identity }: Match, change?: SkillChange): Succession {
  const { name, dir, source, stamp, hash } = seen
  const isArchived = source === 'archive'
  const now = {
    ...was,
    id: identity.id,
    name,
    dir,
    source,
    stamp,
    hash,
    category: isArchived && was ? was.category : seen.category,
    archivedFrom: isArchived ? (was?.source === 'archive' ? was.archivedFrom : was?.dir) : undefined,
    holdsName: identity.heldName === name,
    isMissing: undefined,
    removedBy: undefined,
  }
  const isNewlyNamed = was ? was.name !== name && change?.touched.has(dir) === true : isMadeBy(change, seen)
  // A newcomer that inherits a name's records has held it all along, and may have to hand it over.
  const inherited = now.holdsName ? { ...now } : undefined
  return { was: was ?? inherited, now, isPresent: true, isNewlyNamed }
}

/** A skill that is merely missing keeps its name until another needs it: its drive may come back. */
function absent(was: KnownSkill, taken: ReadonlySet<string>, change?: SkillChange): Succession {
  const now = { ...was }
  if (!was.isMissing && change?.touched.has(was.dir))
    Object.assign(now, { removedBy: change.id, holdsName: false })
  // Other repositories were not looked at.
  if (was.source !== 'project' || taken.has(was.dir) || now.removedBy !== undefined) now.isMissing = true
  return { was, now, isPresent: false, isNewlyNamed: false }
}

/** A name goes to the user's own skill that it resolves to. An archived or a repository's skill only gets a free one. */
function awardName(namesakes: Succession[]): void {
  const claimants = namesakes
    .filter(({ isPresent, now }) => isPresent && mayHoldName(now))
    .map(({ now }) => now)
    .toSorted((a, b) => rankOf(a) - rankOf(b) || Number(b.holdsName) - Number(a.holdsName))
  const [first] = claimants
  if (!first) return
  const isHeld = namesakes.some(({ now }) => now.holdsName)
  if (isHeld && (first.source === 'project' || first.source === 'archive')) return
  for (const { now } of namesakes)
    now.holdsName =
      now === first || (now.holdsName && claimants.includes(now) && rankOf(now) === rankOf(first))
}

export function succeed(
  known: readonly KnownSkill[],
  matches: readonly Match[],
  change?: SkillChange,
): Succession[] {
  const matched = new Set(matches.map((match) => match.known))
  const taken = new Set(matches.map(({ seen }) => seen.dir))
  const all = [
    ...known.filter((was) => !matched.has(was)).map((was) => absent(was, taken, change)),
    ...matches.map((match) => present(match, change)),
  ]
  for (const namesakes of Map.groupBy(all, ({ now }) => now.name).values()) awardName(namesakes)
  return all
}
