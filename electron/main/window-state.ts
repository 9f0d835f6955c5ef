// The contents of window.json. It is read before the window opens, which must not wait for zod to load.
import { VIEWS, type Preferences, type WindowPlace } from '#shared/app'
import { LANGUAGES } from '#shared/i18n'
import { isRecord, recordOf } from '#shared/lib'
import { ZOOMS, type Area } from './window-geometry.ts'

export interface WindowState extends Preferences {
  /** Where the user was. */
  place?: WindowPlace
  bounds?: Area
  maximized: boolean
  zoom: number
  profile?: string
  /** The working folders chosen for new chats. */
  folders: { profile: string; path: string }[]
  /** The pending writes that have had their notification. */
  announced: string[]
}

const oneOf = <const Value>(given: unknown, allowed: readonly Value[], usual: Value) =>
  allowed.find((value) => value === given) ?? usual
const flag = (given: unknown, usual: boolean) => (typeof given === 'boolean' ? given : usual)
const optionalText = (given: unknown) => (typeof given === 'string' ? given : undefined)
const isArea = (given: unknown): given is Area =>
  isRecord(given) && ['x', 'y', 'width', 'height'].every((key) => Number.isSafeInteger(given[key]))
const isFolder = (given: unknown): given is WindowState['folders'][number] =>
  isRecord(given) && typeof given.profile === 'string' && typeof given.path === 'string'

const placeOf = ({ view, sessions, section, origin, chosen }: Record<string, unknown>): WindowPlace => ({
  view: oneOf(view, VIEWS, 'chat'),
  sessions: Object.fromEntries(
    Object.entries(recordOf(sessions)).flatMap(([profile, id]) =>
      typeof id === 'string' ? [[profile, id]] : [],
    ),
  ),
  section: optionalText(section),
  origin: optionalText(origin),
  chosen: optionalText(chosen),
})

/** An invalid value falls back to its default without affecting the others. Unknown keys are kept. */
export function parseWindowState(given: unknown, usual: Pick<Preferences, 'spellCheck'>): WindowState {
  const stored = isRecord(given) ? given : {}
  return {
    ...stored,
    theme: oneOf(stored.theme, ['light', 'dark'], 'system'),
    keepInTray: flag(stored.keepInTray, true),
    startAtLogin: flag(stored.startAtLogin, false),
    notify: flag(stored.notify, true),
    language: oneOf(stored.language, LANGUAGES, 'system'),
    spellCheck: flag(stored.spellCheck, usual.spellCheck),
    bounds: isArea(stored.bounds) ? stored.bounds : undefined,
    maximized: flag(stored.maximized, false),
    zoom: oneOf(stored.zoom, ZOOMS, 1),
    profile: optionalText(stored.profile),
    place: isRecord(stored.place) ? placeOf(stored.place) : undefined,
    folders: Array.isArray(stored.folders) ? stored.folders.filter(isFolder) : [],
    announced: Array.isArray(stored.announced)
      ? stored.announced.filter((key) => typeof key === 'string')
      : [],
  }
}
