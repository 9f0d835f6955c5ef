// Pins are settings, not knowledge: they edit config.yaml and stay out of the gate and the history.
import { unwrap } from '#shared/problem.ts'
import { namesOf, textOf, valueAt, type Json } from '#shared/values.ts'
import { editConfig } from '../home/edit-config.ts'
import type { Profile } from '../home/host.ts'
import { loadSettings } from '../home/settings.ts'
import { loadCatalog, type Skill } from '../skills/catalog.ts'

const AUTO_LOAD = ['skills', 'auto_load']

export interface PinResult {
  changed: boolean
  /** Absent when a name that finds no skill was unpinned. */
  skill?: Skill
}

/** Unpinning removes every spelling of the skill, and also works for a name that finds none. */
export async function setPinned(profile: Profile, name: string, pinned: boolean): Promise<PinResult> {
  const settings = await loadSettings(profile)
  const catalog = await loadCatalog(profile, settings)
  const found = catalog.resolve(name)
  const isStrayPin = !pinned && settings.skills.pinned.includes(name.trim())
  const skill = found.ok || !(isStrayPin || settings.broken) ? unwrap(found) : undefined

  const meansIt = (entry: Json) => {
    const other = catalog.resolve(textOf(entry))
    return textOf(entry) === name.trim() || (other.ok && other.value === skill)
  }
  const changed = await editConfig(profile, (values) => {
    const written = valueAt(values, AUTO_LOAD)
    const list: Json[] = Array.isArray(written) ? written : namesOf(written)
    if (!pinned) return list.some(meansIt) ? [[AUTO_LOAD, list.filter((entry) => !meansIt(entry))]] : []
    return [[AUTO_LOAD, list.some(meansIt) ? list : [...list, skill?.ref ?? name]]]
  })
  return { changed, skill }
}
