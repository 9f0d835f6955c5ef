// Pins are settings, not knowledge: they edit config.yaml and stay out of the gate and the history.
import { listAt, withMember } from '#core/changes'
import { editConfig, loadSettings, type Profile } from '#core/config'
import { loadCatalog, namedSkill, noteRealUse, type Skill } from '#core/skills'
import { textOf } from '#shared/lib'
import { failure, logged } from '#shared/problems'

const AUTO_LOAD = ['skills', 'auto_load']

export interface Switched {
  changed: boolean
  /** Absent when a name that finds no skill was taken off a list. */
  skill?: Skill
}

/** Unpinning removes every spelling of the skill, and also works for a name that finds none. */
export async function setPinned(
  profile: Profile,
  name: string,
  pinned: boolean,
  cwd?: string,
): Promise<Switched> {
  const settings = await loadSettings(profile)
  const catalog = await loadCatalog(profile, settings, cwd)
  const isStrayPin = !pinned && settings.config.skills.auto_load.includes(name.trim())
  const skill =
    catalog.resolve(name).ok || !(isStrayPin || settings.broken) ? namedSkill(catalog, name) : undefined

  const meansIt = (entry: string) => {
    const other = catalog.resolve(entry)
    return entry === name.trim() || (other.ok && other.value === skill)
  }
  const changed = await editConfig(profile, (values) =>
    withMember(values, AUTO_LOAD, meansIt, pinned && (skill?.ref ?? name)),
  )
  // A new pin resets the skill's idle time.
  if (changed && pinned && skill)
    await noteRealUse(profile, [skill.name], profile.host.now()).catch(logged('noting the use of a new pin'))
  return { changed, skill }
}

/** Gives a pin another name, in its place. */
export async function renamePin(profile: Profile, name: string, to: string): Promise<void> {
  await editConfig(profile, (values) => {
    const list = listAt(values, AUTO_LOAD)
    if (!list.some((entry) => textOf(entry) === name)) throw failure('pinGone', { name })
    return [[AUTO_LOAD, [...new Set(list.map((entry) => (textOf(entry) === name ? to : entry)))]]]
  })
}

/** Puts a pin at a position, counted from zero. */
export async function movePin(profile: Profile, name: string, position: number): Promise<void> {
  await editConfig(profile, (values) => {
    const list = listAt(values, AUTO_LOAD)
    const moved = list.find((entry) => textOf(entry) === name)
    if (moved === undefined) throw failure('pinGone', { name })
    return [[AUTO_LOAD, list.filter((entry) => textOf(entry) !== name).toSpliced(position, 0, moved)]]
  })
}
