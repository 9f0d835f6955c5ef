// Moves what config.yaml and `.usage.json` say under a name, when the name passes from one skill to another.
import { isDeepStrictEqual } from 'node:util'
import { editConfig, type ConfigEdit, type Profile } from '#core/config'
import { namesOf, recordOf, valueAt } from '#shared/lib'
import { newRecord, editUsage } from './usage-file.ts'
import { recordIn, type Usage } from '../usage-records.ts'
import { namesOfKnown, taggedId } from '../identity/match.ts'
import type { KnownSkill } from '../identity/register.ts'
import type { Succession } from '../identity/succession.ts'

const VARIABLES = ['talaria', 'skill_env']
const LOCKED = ['talaria', 'locked_skills']
const BY_PLATFORM = ['skills', 'platform_disabled']

/** The skill as it was when it held a name that it no longer has or holds. */
const leaving = ({ was, now }: Succession) =>
  was?.holdsName && !(now.holdsName && now.name === was.name) ? was : undefined

/** Whether a namesake that shared the name's records goes on holding them. */
const isStillHeld = (all: Succession[], name: string) =>
  all.some((other) => other.was?.holdsName && other.was.name === name && !leaving(other))

const isActive = ({ isPresent, now }: Succession) => isPresent && now.source !== 'archive'

function hasMoved(skill: Succession): boolean {
  const { was, now } = skill
  return isActive(skill) && was !== undefined && (was.name !== now.name || was.dir !== now.dir)
}

/** Comes before the register is written, so that no skill ever holds a name with another's variables under it. */
export async function releaseSettings(profile: Profile, all: Succession[]): Promise<void> {
  const affected = all.filter(
    (skill) =>
      leaving(skill) || skill.isNewlyNamed || hasMoved(skill) || (isActive(skill) && skill.now.listedIn),
  )
  if (affected.length === 0) return
  await editConfig(profile, (values) => {
    const platforms = Object.keys(recordOf(valueAt(values, BY_PLATFORM)))
    const lists = [LOCKED, ['skills', 'disabled'], ...platforms.map((name) => [...BY_PLATFORM, name])]
    return [
      ...affected.flatMap((skill) => releaseVariables(values, skill, all)),
      ...lists.flatMap((key): ConfigEdit[] => {
        const before = namesOf(valueAt(values, key))
        const after = affected
          .filter(isActive)
          .reduce((list, skill) => relist({ key, before }, list, skill, all), before)
        return isDeepStrictEqual(before, after) ? [] : [[key, after]]
      }),
    ]
  })
  for (const { now } of affected.filter(isActive)) now.listedIn = undefined
}

function releaseVariables(values: unknown, skill: Succession, all: Succession[]): ConfigEdit[] {
  const at = (key: string) => namesOf(valueAt(values, [...VARIABLES, key]))
  const { now, isNewlyNamed } = skill
  const edits: ConfigEdit[] = []
  const old = leaving(skill)
  if (old && at(old.name).length > 0) {
    const own = taggedId(old.id)
    edits.push([[...VARIABLES, own], namesOf([...at(own), ...at(old.name)])])
    if (!isStillHeld(all, old.name)) edits.push([[...VARIABLES, old.name], undefined])
  }
  // What a skill that we never saw has left behind.
  if (isNewlyNamed && now.holdsName && at(now.name).length > 0)
    edits.push([[...VARIABLES, now.name], undefined])
  return edits
}

/** A list of locked or disabled skills, after one skill has come, come back or changed its name. */
function relist(
  { key, before }: { key: string[]; before: string[] },
  list: string[],
  skill: Succession,
  all: Succession[],
): string[] {
  const { was, now } = skill
  const names = namesOfKnown(now)
  const others = (entry: string) =>
    all.filter((other) => other !== skill && namesOfKnown(other.now).includes(entry))
  const own = was ? before.filter((entry) => namesOfKnown(was).includes(entry)) : []
  const wasListed = (other: Succession) =>
    namesOfKnown(other.was ?? other.now).some((name) => before.includes(name))
  const isThis = (other: string[]) => isDeepStrictEqual(other, key)

  if (own.length > 0 || now.listedIn?.some(isThis)) {
    const kept = list.filter(
      (entry) => !own.includes(entry) || names.includes(entry) || others(entry).some(wasListed),
    )
    return kept.some((entry) => names.includes(entry)) ? kept : [...kept, now.name]
  }
  // A lock on a name stays, or deleting a skill and creating it again would lift it.
  if (!skill.isNewlyNamed || key === LOCKED) return list
  return list.filter((entry) => {
    const meant = names.includes(entry) ? others(entry) : []
    const isGone = (other: Succession) => other.now.isMissing || other.now.source === 'archive'
    // The same text under the same name may be the disabled skill itself, moved by a command.
    const isCopy = meant.some((other) => other.now.hash === now.hash)
    if (meant.length === 0 || isCopy || !meant.every(isGone)) return true
    for (const { now: gone } of meant)
      gone.listedIn = [...(gone.listedIn ?? []).filter((other) => !isThis(other)), key]
    return false
  })
}

/** Copies each leaving skill's record into the register. `stays` says that a name's record is its next holder's. */
export function keepUsage(all: Succession[], usage: Usage, stays: (name: string) => boolean): void {
  for (const skill of all) {
    const old = leaving(skill)
    if (!old || !usage.has(old.name)) continue
    const record = recordIn(usage, old.name)
    if (isStillHeld(all, old.name) || (!skill.isPresent && stays(old.name)))
      skill.now.usage = { pinned: Boolean(record.pinned) }
    else Object.assign(skill.now, { usage: record, vacates: old.name })
  }
}

/** Comes after the register is written, and takes up where an interrupted run stopped. */
export async function claimNames(profile: Profile, all: Succession[], written: unknown): Promise<void> {
  const holders = all.filter(({ now }) => now.holdsName)
  const arriving = holders.filter(({ now, isNewlyNamed }) => now.usage || isNewlyNamed)
  const vacating = all.map(({ now }) => now).filter(({ vacates }) => vacates !== undefined)
  if (arriving.length + vacating.length > 0)
    await editUsage(profile, (_, usage) => {
      const blank = newRecord(profile.host.now())
      for (const { vacates: name = '' } of vacating) {
        const staysProtected = recordIn(usage, name).pinned && holders.some(({ now }) => now.name === name)
        if (staysProtected) usage.set(name, { ...blank, pinned: true })
        else usage.delete(name)
      }
      for (const { now, isNewlyNamed } of arriving) {
        const named = recordIn(usage, now.name)
        const pinned = Boolean(named.pinned || now.usage?.pinned)
        usage.set(now.name, { ...blank, ...(!isNewlyNamed && named), ...now.usage, pinned })
      }
    })
  for (const skill of vacating) skill.vacates = undefined
  for (const { now } of arriving) now.usage = undefined

  // A repository's skill keeps its own key, which means nothing in a copy of config.yaml alone.
  const owners = holders.filter(({ now }) => now.source !== 'project' && !now.isMissing)
  const returning = owners.filter(
    (skill) => leaving(skill) !== undefined || valueAt(written, [...VARIABLES, taggedId(skill.now.id)]),
  )
  if (returning.length === 0) return
  const isAlone = ({ now }: Succession) =>
    holders.every((other) => other.now === now || other.now.name !== now.name)
  await editConfig(profile, (values) =>
    returning.filter(isAlone).flatMap(({ now }) => claimVariables(values, now)),
  )
}

function claimVariables(values: unknown, { id, name }: KnownSkill): ConfigEdit[] {
  const [own, named] = [
    [...VARIABLES, taggedId(id)],
    [...VARIABLES, name],
  ]
  if (valueAt(values, own) === undefined) return []
  return [
    [named, namesOf([named, own].flatMap((key) => namesOf(valueAt(values, key))))],
    [own, undefined],
  ]
}
